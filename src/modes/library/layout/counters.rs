//! Issue desks and cafés: places that serve so many at once, each with a scent that leads to it.

use std::{collections::HashSet, sync::OnceLock};

use crate::{
    grid::{Grid, Tile},
    path::{BreadthFirst, MendedScent},
};

/// In tiles.
const LONGEST_LINE: usize = 16;

pub struct Counter {
    pub tile: Tile,
    pub serves: usize,
    /// Where people queue, the head first.
    pub line: Vec<Tile>,
    /// Spread when it is first followed, which in a layout that is only supposed is never.
    way: OnceLock<MendedScent>,
}

impl Counter {
    pub fn new(tile: Tile, serves: usize) -> Self {
        Self { tile, serves, line: Vec::new(), way: OnceLock::new() }
    }

    pub fn way(&self, grid: &Grid) -> &MendedScent {
        self.way.get_or_init(|| {
            MendedScent::spread(grid, grid.tiles_reaching(self.tile), &mut BreadthFirst::default())
        })
    }

    pub fn steps(&self, grid: &Grid, from: Tile) -> Option<u32> {
        self.way(grid).steps(grid, from)
    }

    /// The line starts on the side of the door, and runs straight until it has to turn. It keeps off
    /// the `taken` tiles, which it adds to, and never folds back beside itself.
    pub fn rope_off(&mut self, grid: &Grid, way_out: &MendedScent, taken: &mut HashSet<Tile>) {
        let is_diagonal = |it: Tile| it.x != self.tile.x && it.y != self.tile.y;
        let stands = grid.tiles_reaching(self.tile).filter_map(|it| {
            Some((taken.contains(&it), is_diagonal(it), way_out.steps(grid, it)?, it))
        });
        let (mut behind, mut next) = (self.tile, stands.min().map(|(.., it)| it));
        while let Some(here) = next.filter(|_| self.line.len() < LONGEST_LINE) {
            let is_free = |it: &Tile| {
                !taken.contains(it) && !it.beside().any(|other| self.line.contains(&other))
            };
            let straight = here.shifted(here.x - behind.x, here.y - behind.y);
            let onward = here.beside().filter(is_free).filter(|&it| it != behind);
            next = onward
                .filter_map(|it| Some((it != straight, way_out.steps(grid, it)?, it)))
                .min()
                .map(|(.., it)| it);
            self.line.push(here);
            taken.insert(here);
            behind = here;
        }
    }
}
