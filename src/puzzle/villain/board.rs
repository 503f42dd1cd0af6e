//! A Villain puzzle, before any bookcase is placed.

use std::collections::BTreeSet;

use crate::{
    grid::{Size, Tile},
    sim::Marker,
};

/// Where the bookcases stand.
pub type Layout = BTreeSet<Tile>;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Cell {
    Floor,
    Rock,
    Marked(Marker),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    size: Size,
    /// The most bookcases that a layout may have.
    pub budget: usize,
    cells: Vec<Cell>,
}

impl Board {
    pub fn new(size: Size, budget: usize) -> Self {
        Self { size, budget, cells: vec![Cell::Floor; size.area()] }
    }

    pub fn size(&self) -> Size {
        self.size
    }

    /// Rock, beyond the edge.
    pub fn cell(&self, tile: Tile) -> Cell {
        self.index(tile).map_or(Cell::Rock, |index| self.cells[index])
    }

    pub fn set(&mut self, tile: Tile, cell: Cell) {
        if let Some(index) = self.index(tile) {
            self.cells[index] = cell;
        }
    }

    fn index(&self, tile: Tile) -> Option<usize> {
        self.size.contains(tile).then(|| (tile.y * self.size.width + tile.x) as usize)
    }
}
