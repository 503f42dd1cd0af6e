//! Follows a plan tile by tile.

use bevy::ecs::prelude::*;
use serde::{Deserialize, Serialize};

use super::{
    CharacterId, character::Position, glance::Astir, planning::Plan, review::Intent,
    roster::in_turn, tile_map::TileMap,
};
use crate::{
    grid::{Direction, Grid, Tile},
    path::Gait,
};

#[derive(Component, Clone, Copy, Default, Serialize, Deserialize)]
pub struct Walker {
    pub step: Option<Step>,
    pub facing: Direction,
    /// Steps finished since the game began.
    pub steps: u64,
    #[serde(default)]
    pub gait: Gait,
}

impl Walker {
    /// Turns to the nearest of the tiles that touch `here`, or else to the viewer.
    pub fn face(&mut self, here: Tile, tiles: impl IntoIterator<Item = Tile>) {
        let ways = tiles.into_iter().filter_map(|tile| here.direction_to(tile));
        self.facing = ways.min_by_key(|way| way.is_diagonal()).unwrap_or_default();
    }
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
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

pub fn begin_steps(
    (map, astir): (Res<TileMap>, Res<Astir>),
    mut walkers: Query<(&Intent, &Position, &mut Plan, &mut Walker)>,
) {
    let mut walkers = walkers.iter_many_mut(&astir.0);
    while let Some((intent, here, mut plan, mut walker)) = walkers.fetch_next() {
        if matches!(intent, Intent::Walk { .. } | Intent::WalkOn(_))
            && let Some(to) = plan.take_step(here.0)
        {
            let ticks = walker.gait.step(map.grid.flags(to));
            walker.step = Some(Step { to, elapsed: 0, ticks });
            walker.facing = here.0.direction_to(to).unwrap_or(walker.facing);
        }
    }
}

/// Gives those who have arrived on a tile, in the roster's order.
pub fn advance_steps(
    mut walkers: Query<(&CharacterId, &mut Position, &mut Walker)>,
) -> Vec<(CharacterId, Tile)> {
    in_turn(walkers.iter_mut().filter_map(|(&who, mut position, mut walker)| {
        walker.step.as_mut()?.elapsed += 1;
        position.0 = walker.step.take_if(|step| step.elapsed >= step.ticks)?.to;
        walker.steps += 1;
        Some((who, position.0))
    }))
}
