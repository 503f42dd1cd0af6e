//! Shows on standard error how far a long list of answers has got.

use std::time::Duration;

use indicatif::{ProgressBar, ProgressFinish};

use super::output;
use crate::files::BadInput;

/// A log cannot redraw a bar, and gets a line this often.
const LOG_INTERVAL: Duration = Duration::from_secs(2);

pub struct Progress {
    bar: ProgressBar,
    rows: usize,
    next_log: Duration,
}

impl Progress {
    pub fn new(rows: usize) -> Self {
        let bar = ProgressBar::new(rows as u64).with_finish(ProgressFinish::AndClear);
        Self { bar, rows, next_log: LOG_INTERVAL }
    }

    /// Prints to standard output, which may share a terminal with the bar.
    pub fn print_row(&mut self, text: &str) -> Result<(), BadInput> {
        self.bar.inc(1);
        if self.bar.is_hidden() && self.bar.elapsed() >= self.next_log {
            self.next_log = self.bar.elapsed() + LOG_INTERVAL;
            eprintln!("{} of {} rows", self.bar.position(), self.rows);
        }
        self.bar.suspend(|| output::print(text))
    }
}
