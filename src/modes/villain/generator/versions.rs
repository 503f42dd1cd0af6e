//! Which version of the generator makes which puzzle.
//!
//! Version 1 serves every date and every seed. A later one may take over only the dates from some
//! day after its release, and endless puzzles under new names.

use jiff::civil::Date;

use super::{Daily, Scale, v1};
use crate::{platform::work::Work, sim::Level};

pub fn daily_work(daily: Daily) -> Work<'static, Level> {
    let Daily { date, scale } = daily;
    // The seed reads as the date, so 20261226 is the endless puzzle that 26 December 2026 had.
    let seed = i64::from(date.year()) * 10_000 + i64::from(date.month()) * 100;
    let seed = (seed + i64::from(date.day())).cast_unsigned();
    Work::new(|meter| v1::generate(daily.level_name(), seed, scale, meter))
}

pub fn endless_work(seed: u64, scale: Scale) -> Work<'static, Level> {
    Work::new(|meter| v1::generate(format!("{scale} puzzle {seed}"), seed, scale, meter))
}

/// Blocks until it is made.
pub fn daily(date: Date, scale: Scale) -> Level {
    daily_work(Daily { date, scale }).finish()
}

/// Blocks until it is made.
pub fn endless(seed: u64, scale: Scale) -> Level {
    endless_work(seed, scale).finish()
}
