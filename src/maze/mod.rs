//! Rooms of bookcases with a start and a goal, and the ways to make them.

mod lattice;
mod layout;
mod recipe;
mod rng;
mod styles;
#[cfg(test)]
mod tests;

pub use layout::Maze;
pub use recipe::{Recipe, check_size, parse_size};
pub use styles::Style;
