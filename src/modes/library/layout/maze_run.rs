//! The run that a school party makes, and what it is worth.

use super::floorplan::Floorplan;
use crate::{grid::Tile, modes::library::content::fittings::Purpose};

/// A run of less than this is no maze.
const LEAST_FUN: u32 = 16;
/// Of the dead ends, so many of the most out of the way are tried.
const HEARTS_TRIED: usize = 48;
const MOST_FUN: u32 = 200;
/// In percent, as is the next, so that no ornament makes up for a dull maze.
const TREASURE: u32 = 30;
const A_WONDER: u32 = 2;
const MOST_WONDERS: usize = 15;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct MazeRun {
    pub heart: Tile,
    /// What a party pays for it.
    pub fun: u32,
}

impl Floorplan {
    /// The best run from a door.
    pub fn maze_run(&self) -> Option<MazeRun> {
        let grid = &self.grid;
        let detour = |tile: Tile| {
            let flight = self.entrances.iter().take(16).map(|door| door.apart(tile)).min()?;
            Some((self.way_out.steps(grid, tile)?.saturating_sub(flight), tile))
        };
        let is_an_end =
            |&tile: &Tile| tile.beside().filter(|&it| grid.is_walkable(it)).count() <= 1;
        let mut hearts = Vec::from_iter(grid.tiles().filter(is_an_end).filter_map(detour));
        hearts.sort_unstable();
        let tried = hearts
            .into_iter()
            .rev()
            .take(HEARTS_TRIED)
            .chain(grid.tiles().filter_map(detour).max());
        tried.filter_map(|(detour, heart)| self.run_to(heart, detour)).max_by_key(|run| run.fun)
    }

    /// From the heart to a door.
    pub fn way_to(&self, heart: Tile) -> Vec<Tile> {
        self.way_out.downhill(&self.grid, heart).collect()
    }

    /// The `detour` is in steps, against the crow's flight from the nearest door.
    fn run_to(&self, heart: Tile, detour: u32) -> Option<MazeRun> {
        let grid = &self.grid;
        let way = self.way_to(heart);
        let heading = |from: Tile, to: Tile| (to.x - from.x, to.y - from.y);
        let is_hemmed_in = |tile: Tile| tile.beside().any(|it| !grid.is_walkable(it));
        let turns = way
            .array_windows()
            .filter(|&&[a, b, c]| {
                heading(a, b) != heading(b, c)
                    && grid.cell(b).is_some_and(|it| grid.steps_from(it).count() <= 4)
            })
            .count();
        let is_fork = |tile: &&Tile| {
            is_hemmed_in(**tile)
                && grid.cell(**tile).is_some_and(|it| grid.steps_from(it).count() == 3)
        };
        let wonders = way
            .iter()
            .filter(|&&tile| self.is_near(Purpose::Wonder, tile))
            .take(MOST_WONDERS)
            .count();
        let shape = detour / 4 + 5 * turns as u32 + 3 * way.iter().filter(is_fork).count() as u32;
        let dressing = A_WONDER * wonders as u32
            + TREASURE * u32::from(self.is_near(Purpose::Treasure, heart));
        (shape >= LEAST_FUN)
            .then_some(MazeRun { heart, fun: shape.min(MOST_FUN) * (100 + dressing) / 100 })
    }
}
