//! How the panels put things.

pub use crate::plural::count;
use crate::{
    path::{Boost, SODA_STEPS},
    sim::{Marker, Mode, Side, TICKS_PER_SECOND, seconds},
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

pub fn duration(ticks: u64) -> String {
    match ticks / u64::from(TICKS_PER_SECOND) {
        ..60 => format!("{:.1} s", seconds(ticks)),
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

/// The name and the rule of its kind.
pub fn marker(marker: Marker) -> (&'static str, &'static str) {
    match marker {
        Marker::Start(Side::Hero) => ("The hero's start", "Of several, the nearest is used"),
        Marker::Start(Side::Rival) => {
            ("The rival's start", "The rival visits the princesses last to first. Both walks count")
        }
        Marker::Finish => ("The finish", "Reached after the last princess"),
        Marker::Princess(_) => ("Princess", "Visited in order of number"),
        Marker::Trapdoor(_) => {
            ("Trapdoor", "Unseen by the hero, who falls once, to the landing of its number")
        }
        Marker::Landing(_) => ("Landing", "Where the trapdoor of its number comes out"),
        Marker::Wax => ("Waxed floor", "Nobody can turn on it"),
        Marker::Reserved => ("Reserved floor", "Can be walked on, but not built on"),
        Marker::Barrier(Side::Hero) => ("The hero's barrier", "Only the rival can pass"),
        Marker::Barrier(Side::Rival) => ("The rival's barrier", "Only the hero can pass"),
    }
}

pub fn mode(mode: Mode) -> &'static str {
    match mode {
        Mode::House => "Common Room",
        Mode::Maze => "Maze",
        Mode::Rescue => "Rescue",
        Mode::Date => "Date",
        Mode::Villain => "Villain",
        Mode::RushHour => "Rush Hour",
        Mode::Editor => "Editor",
    }
}
