//! The number that a level is generated from.

use bevy::prelude::*;

/// Short enough to read out to a friend. Any other can be typed.
pub fn rolled() -> u64 {
    rand::random_range(0..100_000)
}

pub fn typed(text: &str) -> Result<u64, &'static str> {
    text.trim().parse().map_err(|_| "Type a whole number, such as 42")
}
