//! Version 1 of the search for the layout that scores most. `docs/guide/solver.md` has the method.
//!
//! **Its answers are frozen**, since they choose the generated puzzles and set their medals. A test
//! pins them. A better search goes in a folder of its own, and `solver.rs` then calls that.

mod anneal;
mod candidate;
mod draft;
mod flood;
mod graph;
mod moves;
mod pool;
mod rng;
mod rounds;
mod scorer;
mod team;
#[cfg(test)]
mod tests;

pub use self::{
    candidate::Candidate,
    graph::{Graph, Group, Node},
    rng::StableRng,
    rounds::search,
    scorer::Scorer,
    team::{Runner, Search, Slice, run_lengths},
};
