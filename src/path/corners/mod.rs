//! The fast search for large floors.
//!
//! A best route bends only at corners, the tiles that lie diagonally off the end of an obstacle,
//! and at stairs, which count as corners here. So it is enough to search the graph that joins each
//! corner to those in plain sight of it. This is the simple subgoal graph of Uras, Koenig and
//! Hernández. It holds whenever a diagonal costs more than one straight step and less than two.

mod frontier;
mod graph;
mod line;
mod link;
mod search;
mod sight;
#[cfg(test)]
mod tests;

pub use graph::CornerGraph;
pub use search::CornerSearch;
