//! What kind of level a room is, what it is called and how its floor looks.

use std::collections::BTreeMap;

use bevy::ecs::prelude::*;
use serde::{Deserialize, Serialize};

use super::{
    finish::Finish,
    medals::Medals,
    mode::{Drafting, Mode},
};
use crate::{
    catalogue::Flooring,
    grid::{Grid, Tile, TileRect},
};

/// A rectangle of floor with its own look. Both corners are included.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct FlooredArea {
    pub kind: Flooring,
    pub from: Tile,
    pub to: Tile,
}

impl FlooredArea {
    pub fn rect(&self) -> TileRect {
        TileRect::between(self.from, self.to)
    }

    pub fn contains(&self, tile: Tile) -> bool {
        self.rect().contains(tile)
    }

    pub fn check_on(&self, grid: &Grid) -> Result<(), String> {
        let Self { from, to, .. } = *self;
        match [from, to].into_iter().find(|&corner| !grid.contains(corner)) {
            Some(corner) => Err(format!("the flooring's corner {corner} is off the map")),
            None if from.floor == to.floor => Ok(()),
            None => Err(format!("the flooring's corners {from} and {to} are on different floors")),
        }
    }
}

/// The parts of a level that make no difference to where anyone can walk.
#[derive(Resource, Clone, Debug, Default, PartialEq)]
pub struct LevelInfo {
    pub name: String,
    pub mode: Mode,
    pub floorings: Vec<FlooredArea>,
    /// None is the default. Each outlasts its wall, so that undo brings both back.
    pub finishes: BTreeMap<Tile, Finish>,
    /// The level's idea in a line, for the player.
    pub tip: Option<String>,
    pub medals: Option<Medals>,
    /// The mode that the level will have, while it is being made.
    pub draft_of: Option<Mode>,
}

impl LevelInfo {
    pub fn flooring_at(&self, tile: Tile) -> Flooring {
        let area = self.floorings.iter().rfind(|area| area.contains(tile));
        area.map_or(Flooring::nth(0), |area| area.kind)
    }

    pub fn finish_at(&self, tile: Tile) -> Finish {
        self.finishes.get(&tile).copied().unwrap_or_default()
    }

    pub fn set_finish(&mut self, tile: Tile, finish: Finish) {
        match finish == Finish::default() {
            true => self.finishes.remove(&tile),
            false => self.finishes.insert(tile, finish),
        };
    }

    /// The mode, or for a draft the mode that it will have.
    pub fn kind(&self) -> Mode {
        self.draft_of.unwrap_or(self.mode)
    }

    pub fn check_medals(&self, medals: Medals) -> Result<Medals, String> {
        medals.check(self.kind().info().scoring)
    }

    pub fn check_draft(&self) -> Result<(), String> {
        let choices = |drafting| {
            let modes = Mode::all().filter(|mode| mode.info().drafting == drafting);
            let mut ids: Vec<_> = modes.map(|mode| format!("\"{mode}\"")).collect();
            let last = ids.pop().unwrap_or_default();
            if ids.is_empty() { last } else { format!("{} or {last}", ids.join(", ")) }
        };
        match (self.mode.info().drafting, self.draft_of) {
            (Drafting::HoldsDrafts, Some(kind)) if kind.can_be_drafted() => Ok(()),
            (Drafting::HoldsDrafts, _) => {
                Err(format!("a draft needs draft_of = {}", choices(Drafting::CanBeDrafted)))
            }
            (_, Some(_)) => Err(format!("a draft needs mode = {}", choices(Drafting::HoldsDrafts))),
            (_, None) => Ok(()),
        }
    }
}
