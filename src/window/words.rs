//! How the panels put things.

use std::fmt::Display;

use bevy::prelude::*;

pub use crate::plural::one;
use crate::{
    path::{Boost, SODA_STEPS},
    plural,
    sim::{SimView, TICKS_PER_SECOND, seconds},
};

/// "1 step", "100,000 steps".
pub fn count(number: impl Display, noun: &str) -> String {
    plural::count(grouped(number), noun)
}

/// With commas, once a whole number has five digits.
pub fn grouped(number: impl Display) -> String {
    let mut text = number.to_string();
    if text.len() > 4 && text.bytes().all(|byte| byte.is_ascii_digit()) {
        (1..text.len() - 2).rev().step_by(3).for_each(|place| text.insert(place, ','));
    }
    text
}

/// A level may give a name of any length, and a panel has only so much room.
pub fn clipped(text: &str, most: usize) -> String {
    match text.char_indices().nth(most) {
        Some(_) => text.chars().take(most.saturating_sub(1)).chain(['…']).collect(),
        None => text.into(),
    }
}

pub fn capitalised(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

pub fn duration(ticks: u64) -> String {
    match ticks / u64::from(TICKS_PER_SECOND) {
        ..60 => format!("{:.1} s", seconds(ticks)),
        whole if whole % 60 == 0 => format!("{} min", whole / 60),
        whole => format!("{} min {} s", whole / 60, whole % 60),
    }
}

/// Fine enough to show a single tick.
pub fn stopwatch(ticks: u64) -> String {
    format!("{:.2} s", seconds(ticks))
}

pub fn effect_of(boost: Boost) -> String {
    match boost {
        Boost::Soda => format!("Halves the next {SODA_STEPS} steps"),
        Boost::Skates => "Quicker for good, but twice as slow on clutter".into(),
    }
}

/// Nothing for what is free.
pub fn cost(sim: SimView, cost: i64) -> Option<String> {
    let sum = sim.sum_in_words(cost.abs()).filter(|_| cost != 0)?;
    Some(format!("{} {sum}", if cost > 0 { "Costs" } else { "Gives back" }))
}

/// "Day 2, 14:20".
pub fn time(sim: SimView) -> String {
    let time = sim.time_of_day();
    format!("Day {}, {:02}:{:02}", time.date(), time.hour, time.minute / 10 * 10)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_long_whole_numbers_are_grouped() {
        let grouped = ["9999", "10000", "100000", "1234567", "123.45"].map(grouped);
        assert_eq!(grouped, ["9999", "10,000", "100,000", "1,234,567", "123.45"]);
    }
}
