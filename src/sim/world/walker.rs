//! Someone who moves tile by tile.

use bevy::ecs::prelude::*;

use crate::{
    grid::{Direction, Grid, Tile},
    path::Gait,
};

#[derive(Component, Clone, Copy, Debug, Default)]
pub struct Walker {
    pub step: Option<Step>,
    pub facing: Direction,
    /// Steps finished since the game began.
    pub steps: u64,
    pub gait: Gait,
}

impl Walker {
    /// Turns to the nearest of the tiles that touch `here`, or else to the viewer.
    pub fn face(&mut self, here: Tile, tiles: impl IntoIterator<Item = Tile>) {
        let ways = tiles.into_iter().filter_map(|tile| here.direction_to(tile));
        self.facing = ways.min_by_key(|way| way.is_diagonal()).unwrap_or_default();
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Step {
    pub to: Tile,
    pub elapsed: u32,
    pub ticks: u32,
}

impl Step {
    /// From 0 to 1, `lead` of a tick from now. Only for drawing.
    pub fn progress(self, lead: f32) -> f32 {
        ((self.elapsed as f32 + lead) / self.ticks as f32).min(1.0)
    }

    /// The tiles that must stay clear until the step is over.
    pub fn needs(self, from: Tile, grid: &Grid) -> impl Iterator<Item = Tile> + use<> {
        let sides = from.direction_to(self.to).and_then(|way| grid.adjacency.clearance(way));
        [from, self.to]
            .into_iter()
            .chain(sides.into_iter().flatten().map(move |side| from.towards(side)))
    }
}
