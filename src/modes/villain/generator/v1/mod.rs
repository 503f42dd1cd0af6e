//! Version 1 of the generator and its judge.
//!
//! **It is frozen.** Every number here, the order of every roll and the answers of `search_v1`
//! decide which puzzle a date or a seed has, and what its medals take.

mod greedy;
mod judge;
mod marking;
mod recipe;
mod room;
mod shapes;
#[cfg(test)]
mod tests;

pub use judge::generate;
pub use shapes::check_shapes;
