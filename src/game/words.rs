//! How the panels put things.

use crate::{
    path::{Boost, SODA_STEPS},
    sim::TICKS_PER_SECOND,
};

/// A level may give a name of any length, and a panel has only so much room.
pub fn clipped(text: &str, most: usize) -> String {
    match text.char_indices().nth(most) {
        Some(_) => text.chars().take(most - 1).chain(['…']).collect(),
        None => text.into(),
    }
}

pub fn capitalised(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

pub fn count(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}

pub fn duration(ticks: u64) -> String {
    match ticks / u64::from(TICKS_PER_SECOND) {
        ..60 => format!("{:.1} s", ticks as f32 / TICKS_PER_SECOND as f32),
        seconds => format!("{} min {} s", seconds / 60, seconds % 60),
    }
}

/// Fine enough to show a single tick.
pub fn stopwatch(ticks: u64) -> String {
    format!("{:.2} s", ticks as f64 / f64::from(TICKS_PER_SECOND))
}

pub fn effect_of(boost: Boost) -> String {
    match boost {
        Boost::Soda => format!("Halves the next {SODA_STEPS} steps"),
        Boost::Skates => "Quicker for good, but twice as slow on clutter".into(),
    }
}
