//! A way from one tile to another, and its measures.

use std::ops::Add;

use crate::grid::{Grid, Tile};

/// Of two ordinary routes, the better has the lesser.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Length {
    pub steps: u32,
    pub diagonals: u32,
}

impl Add for Length {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self { steps: self.steps + other.steps, diagonals: self.diagonals + other.diagonals }
    }
}

/// The tiles of a walk, both ends included, so there is always at least one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Route(Vec<Tile>);

impl Route {
    pub fn starting_at(tile: Tile) -> Self {
        Self(vec![tile])
    }

    /// With memory set aside for the steps to come.
    pub fn with_room(start: Tile, steps: u32) -> Self {
        let mut tiles = Vec::with_capacity(steps as usize + 1);
        tiles.push(start);
        Self(tiles)
    }

    #[inline]
    pub fn push(&mut self, tile: Tile) {
        self.0.push(tile);
    }

    #[inline]
    pub fn push_all(&mut self, tiles: impl IntoIterator<Item = Tile>) {
        self.0.extend(tiles);
    }

    /// Goes on along a route that starts where this one ends.
    pub fn extend(&mut self, onward: &Self) {
        self.0.extend(&onward.0[1..]);
    }

    pub fn tiles(&self) -> &[Tile] {
        &self.0
    }

    pub fn end(&self) -> Tile {
        self.0[self.steps()]
    }

    pub fn steps(&self) -> usize {
        self.0.len() - 1
    }

    pub fn diagonals(&self) -> usize {
        let steps = self.0.array_windows();
        steps.filter(|[from, to]| from.x != to.x && from.y != to.y).count()
    }

    /// With a diagonal as √2.
    pub fn distance(&self) -> f64 {
        let diagonals = self.diagonals();
        (self.steps() - diagonals) as f64 + diagonals as f64 * std::f64::consts::SQRT_2
    }

    pub fn ticks(&self, grid: &Grid) -> u64 {
        let entered = self.0[1..].iter();
        entered.map(|&tile| u64::from(grid.flags(tile).step_ticks())).sum()
    }
}
