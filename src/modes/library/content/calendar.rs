//! Opening hours, and the seasons of the term.

use serde::{Deserialize, Serialize};

use crate::sim::DAY_TICKS;

/// A day begins at eight, as the doors open. They close at ten.
pub const OPEN_TICKS: u64 = DAY_TICKS * 14 / 24;
pub const HOUR: u64 = DAY_TICKS / 24;
const TERM_DAYS: u64 = 14;
/// Into the day, at which a thief comes.
pub const MIDNIGHT: u64 = 16 * HOUR;

pub fn is_open(age: u64) -> bool {
    age % DAY_TICKS < OPEN_TICKS
}

/// Counted from 1.
pub fn day_of(age: u64) -> u64 {
    age / DAY_TICKS + 1
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Season {
    Term,
    Freshers,
    Essays,
    Exams,
    Vacation,
}

impl Season {
    pub fn on(day: u64) -> Self {
        match day % TERM_DAYS {
            2 | 3 => Self::Freshers,
            6 | 7 => Self::Essays,
            9..=11 => Self::Exams,
            12 | 13 => Self::Vacation,
            _ => Self::Term,
        }
    }

    pub fn name(self) -> &'static str {
        ["Term time", "Freshers' week", "Essay deadlines", "Exams", "The vacation"][self as usize]
    }

    /// Who comes in greater numbers.
    pub fn outlook(self) -> &'static str {
        [
            "the usual mixture",
            "many browsers",
            "a rush of borrowers",
            "many scholars",
            "few readers, but school parties",
        ][self as usize]
    }

    /// Of the usual numbers, in the order of the kinds of visitor.
    pub fn percentages(self) -> [u64; 4] {
        match self {
            Self::Term => [100, 100, 100, 100],
            Self::Freshers => [90, 250, 70, 150],
            Self::Essays => [170, 60, 130, 50],
            Self::Exams => [90, 40, 300, 0],
            Self::Vacation => [45, 80, 60, 200],
        }
    }
}
