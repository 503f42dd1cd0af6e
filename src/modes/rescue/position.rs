//! Where a plan has got to.

use crate::{grid::Tile, path::Gait};

/// All that decides what the rest of a plan costs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    pub at: Tile,
    pub gait: Gait,
    pub taken: Set,
    pub freed: Set,
    /// The board's number for the state of the doors and the bookcases on wheels.
    pub room: usize,
}

/// Places in a list.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Set(u64);

impl Set {
    pub fn has(self, index: usize) -> bool {
        self.0 >> index & 1 == 1
    }

    pub fn count(self) -> usize {
        self.0.count_ones() as usize
    }

    pub fn add(&mut self, index: usize) {
        self.0 |= 1 << index;
    }
}
