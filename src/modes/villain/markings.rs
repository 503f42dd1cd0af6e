//! Villain's part of a level: its markers and its budget.

use std::collections::BTreeMap;

use bevy::ecs::prelude::*;

use super::marker::Marker;
use crate::{
    grid::Tile,
    limits,
    sim::{Level, ModeParts, SimView, TileMap},
};

/// Only a Villain level has them, or the draft of one.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Markings {
    pub markers: BTreeMap<Tile, Marker>,
    /// The most bookcases that may stand.
    pub budget: usize,
}

static NONE: Markings = Markings { markers: BTreeMap::new(), budget: 0 };

impl Markings {
    pub fn of(sim: SimView<'_>) -> &Self {
        sim.mode_part().unwrap_or(&NONE)
    }

    pub fn of_level(level: &Level) -> &Self {
        level.parts.get().unwrap_or(&NONE)
    }

    pub fn edit(world: &mut World, change: impl FnOnce(&mut Self)) {
        world.resource_mut::<ModeParts>().get_mut().map(change);
    }

    pub fn at(&self, tile: Tile) -> Option<Marker> {
        self.markers.get(&tile).copied()
    }

    /// In reading order.
    pub fn iter(&self) -> impl Iterator<Item = (Tile, Marker)> {
        self.markers.iter().map(|(&tile, &marker)| (tile, marker))
    }

    pub fn has_start_and_finish(&self) -> bool {
        let has_start = self.markers.values().any(|marker| matches!(marker, Marker::Start(_)));
        has_start && self.markers.values().any(|&marker| marker == Marker::Finish)
    }

    pub fn check_budget(&self, standing: usize) -> Result<(), String> {
        let budget = self.budget;
        if budget > limits::BUDGET {
            Err(format!("the budget is {budget}, and the limit is {}", limits::BUDGET))
        } else if standing > budget {
            Err(format!("the budget is {budget}, and the map's bookcases come to {standing}"))
        } else {
            Ok(())
        }
    }
}

/// Those that stand in a draft are rock to be, and cost nothing.
pub fn bookcases_spent(sim: SimView) -> usize {
    if sim.info().draft_of.is_some() { 0 } else { sim.resource::<TileMap>().bookcases }
}

pub fn bookcases_left(sim: SimView) -> usize {
    Markings::of(sim).budget.saturating_sub(bookcases_spent(sim))
}
