//! Shows on standard error how far a long job has got.

use std::{
    sync::atomic::{AtomicU64, Ordering},
    time::Duration,
};

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use super::output;
use crate::bad_input::BadInput;

/// A log cannot redraw a bar, and gets a line this often.
const LOG_SECONDS: u64 = 2;
const SHARES: u64 = 1000;
const TICKS_A_LOOK: u64 = 6;
const PATIENCE: Duration = Duration::from_millis(500);

pub struct Progress {
    bar: ProgressBar,
    lines_due: AtomicU64,
}

impl Progress {
    pub fn new(rows: usize) -> Self {
        let bar = ProgressBar::new(rows as u64).with_finish(ProgressFinish::AndClear);
        Self { bar, lines_due: AtomicU64::new(0) }
    }

    /// For [`Self::show`].
    pub fn of_shares() -> Self {
        let style = ProgressStyle::with_template("{bar:20} {wide_msg}").expect("a sound template");
        let progress = Self::new(SHARES as usize);
        progress.bar.set_style(style);
        progress
    }

    /// Prints to standard output, which may share a terminal with the bar.
    pub fn print_row(&mut self, text: &str) -> Result<(), BadInput> {
        self.bar.inc(1);
        self.log(|| format!("{} of {} rows", self.bar.position(), self.bar.length().unwrap_or(0)));
        self.bar.suspend(|| output::print(text))
    }

    pub fn show(&self, share: f64, state: impl Fn() -> String) {
        if !self.bar.is_hidden() {
            self.bar.set_position((share * SHARES as f64) as u64);
            self.bar.set_message(state());
        }
        self.log(state);
    }

    /// A short game shows nothing.
    pub fn show_ticks(&self, played: u64, all: Option<u64>) {
        if played.is_multiple_of(TICKS_A_LOOK) && self.bar.elapsed() >= PATIENCE {
            let of_all = || all.map(|all| format!(" of {all}")).unwrap_or_default();
            self.show(all.map_or(0.0, |all| played as f64 / all as f64), || {
                format!("Played {played}{} ticks", of_all())
            });
        }
    }

    fn log(&self, line: impl FnOnce() -> String) {
        let due = self.bar.elapsed().as_secs() / LOG_SECONDS;
        if self.bar.is_hidden() && self.lines_due.swap(due, Ordering::Relaxed) < due {
            output::warn(line());
        }
    }
}
