//! A layout that a run has found.

use std::cmp::Reverse;

use super::graph::Node;

#[derive(Clone, Debug, Default)]
pub struct Candidate {
    /// In order.
    pub walls: Vec<Node>,
    pub score: u32,
}

impl Candidate {
    /// More for a higher score, and then for fewer bookcases.
    pub fn merit(&self) -> (u32, Reverse<usize>) {
        (self.score, Reverse(self.walls.len()))
    }
}
