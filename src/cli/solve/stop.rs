//! Ends a search when its time is up, or at Ctrl+C.

use std::{
    process,
    sync::atomic::{AtomicBool, Ordering},
};

use crate::platform::clock::Instant;

static IS_INTERRUPTED: AtomicBool = AtomicBool::new(false);

/// What a shell reports for a program that Ctrl+C has killed.
const KILLED: i32 = 130;

pub struct Stop {
    began: Instant,
    seconds: f64,
}

impl Stop {
    /// A second Ctrl+C ends the program with no answer.
    pub fn after(seconds: Option<f64>) -> Self {
        // Without a handler the search is as good, so a failure is not worth refusing it for.
        _ = ctrlc::set_handler(|| {
            if IS_INTERRUPTED.swap(true, Ordering::Relaxed) {
                process::exit(KILLED);
            }
        });
        Self { began: Instant::now(), seconds: seconds.unwrap_or(f64::INFINITY) }
    }

    pub fn is_due(&self) -> bool {
        IS_INTERRUPTED.load(Ordering::Relaxed) || self.began.elapsed().as_secs_f64() >= self.seconds
    }

    /// The share of the time that has gone.
    pub fn share(&self) -> f64 {
        self.began.elapsed().as_secs_f64() / self.seconds
    }
}
