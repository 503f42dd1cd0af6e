//! Follows a plan tile by tile.

use bevy::ecs::prelude::*;
use serde::{Deserialize, Serialize};

use super::{character::Position, planning::Plan, review::Intent, tile_map::TileMap};
use crate::grid::{Direction, Grid, Tile};

#[derive(Component, Clone, Copy, Default, Serialize, Deserialize)]
pub struct Walker {
    pub step: Option<Step>,
    pub facing: Direction,
    /// Steps finished since the game began.
    pub steps: u64,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Step {
    pub to: Tile,
    pub elapsed: u32,
    pub ticks: u32,
}

impl Step {
    /// The tiles that must stay clear until the step is over.
    pub fn needs(self, from: Tile, grid: &Grid) -> impl Iterator<Item = Tile> + use<> {
        let sides = from.direction_to(self.to).and_then(|way| grid.adjacency.clearance(way));
        [from, self.to]
            .into_iter()
            .chain(sides.into_iter().flatten().map(move |side| from.towards(side)))
    }
}

pub fn begin_steps(
    map: Res<TileMap>,
    mut walkers: Query<(&Intent, &Position, &mut Plan, &mut Walker)>,
) {
    for (intent, here, mut plan, mut walker) in &mut walkers {
        if matches!(intent, Intent::Walk { .. })
            && let Some(to) = plan.ahead.pop()
        {
            walker.step = Some(Step { to, elapsed: 0, ticks: map.grid.flags(to).step_ticks() });
            walker.facing = here.0.direction_to(to).unwrap_or(walker.facing);
        }
    }
}

pub fn advance_steps(mut walkers: Query<(&mut Position, &mut Walker)>) {
    for (mut position, mut walker) in &mut walkers {
        let Some(step) = &mut walker.step else {
            continue;
        };
        step.elapsed += 1;
        if step.elapsed >= step.ticks {
            position.0 = step.to;
            walker.step = None;
            walker.steps += 1;
        }
    }
}
