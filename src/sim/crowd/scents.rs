//! The scents of goals that many are walking to.

use std::collections::{HashMap, VecDeque};

use bevy::ecs::prelude::*;

use crate::{
    grid::{Grid, Tile},
    path::Scent,
    sim::{routing::Found, world::Goal},
};

const MOST_SCENTS: usize = 8;
/// Of all the scents together, unless one alone has more.
const MOST_CELLS: usize = 4_000_000;

/// The goals whose scent has been paid for. This is saved, because it decides who is served when.
#[derive(Resource, Clone, Default)]
pub struct Scented {
    pub revision: u64,
    /// The one used longest ago is first.
    pub goals: VecDeque<Goal>,
}

impl Scented {
    pub fn forget_unless(&mut self, revision: u64) {
        if self.revision != revision {
            *self = Self { revision, goals: VecDeque::new() };
        }
    }

    /// Says whether it was there already.
    fn put_last(&mut self, goal: Goal, grid: &Grid) -> bool {
        let was_there = self.goals.contains(&goal);
        self.goals.retain(|&other| other != goal);
        self.goals.push_back(goal);
        let room = (MOST_CELLS / grid.cell_count()).clamp(1, MOST_SCENTS);
        self.goals.drain(..self.goals.len().saturating_sub(room));
        was_there
    }
}

/// The scents themselves, by goal and revision. After a load they are spread again free of charge.
#[derive(Default)]
pub struct Scents(HashMap<(Goal, u64), Scent>);

impl Scents {
    pub fn route(
        &mut self,
        scented: &mut Scented,
        grid: &Grid,
        start: Tile,
        goal: Goal,
    ) -> Option<Found> {
        let is_paid_for = scented.put_last(goal, grid);
        self.0.retain(|(goal, revision), _| {
            *revision == scented.revision && scented.goals.contains(goal)
        });
        let scent = self.0.entry((goal, scented.revision)).or_insert_with(|| {
            let mut scent = Scent::default();
            scent.spread(grid, goal.tiles(grid));
            scent
        });
        let route = scent.downhill(grid, start)?;
        // Each step downhill looks at the tiles around it.
        let nodes = route.steps() * 4 + if is_paid_for { 0 } else { scent.reach(grid) };
        Some(Found { route, may_not_be_best: false, nodes })
    }
}

/// So many searches cost about as much as one scent.
pub const SEARCHES_A_SCENT: usize = 16;
