//! Breadth-first search outwards from a target, in two forms that give the same answers.
//!
//! The rules search from the walker, and keep each tile's first parent. That picks the same route
//! as does going downhill from the first of the nearest sources, by the first way that leads down.
//! Searching from the target needs no parents, and serves again after a trapdoor.

mod bits;
mod choice;
mod interface;
mod queue;

#[cfg(test)]
pub use self::bits::Bits;
#[cfg(test)]
pub use self::bits::words_needed;
#[cfg(test)]
pub use self::queue::Queue;
pub use self::{
    choice::best_for,
    interface::{Flood, Sources},
};
