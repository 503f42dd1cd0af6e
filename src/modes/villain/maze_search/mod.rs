//! The search for a board with bookcases enough to make all of it a maze.
//!
//! It keeps to mazes with no loop, which it can change and score many times faster than any
//! layout. `docs/guide/solver.md` has the method.

mod anneal;
mod plan;
mod reroute;
mod skeleton;
#[cfg(test)]
mod tests;
mod tree;

pub use plan::MazeSearch;
