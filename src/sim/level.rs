//! A room as it is before anything has happened in it.

use std::collections::BTreeMap;

use bevy::ecs::prelude::*;

use super::{
    Character, Clock, Item, LevelInfo, Marker, Mode, Piece, Place, SimEvent, SimView,
    feats::Freed,
    history::History,
    item::Piles,
    ledger::Ledger,
    life::{Household, Life},
    occupancy::Occupancy,
    planning::Planning,
    roster::{Roster, enrol_character, enrol_item},
    rush::Rush,
    tile_map::{TileMap, put_piece},
    villain_terms::Markings,
};
use crate::grid::{Flags, Grid, Tile};

/// Whoever makes one has checked that everything in it fits, as a [`Furnisher`](super::Furnisher) does.
#[derive(Clone, Debug, PartialEq)]
pub struct Level {
    pub info: LevelInfo,
    /// The residents have needs and wishes, and act on them.
    pub free_will: bool,
    /// The ladder of goals is played, and its rewards are locked until they are earned.
    pub goals: bool,
    pub grid: Grid,
    pub furniture: Vec<Piece>,
    pub characters: Vec<(Character, Tile)>,
    pub items: Vec<(Item, Tile)>,
    pub markers: BTreeMap<Tile, Marker>,
    /// The most bookcases that may stand in a Villain level.
    pub budget: usize,
}

impl Level {
    pub fn bare(name: impl Into<String>, grid: Grid) -> Self {
        Self {
            info: LevelInfo {
                name: name.into(),
                mode: Mode::default(),
                floorings: Vec::new(),
                tip: None,
                medals: None,
                date: None,
                draft_of: None,
            },
            free_will: false,
            goals: false,
            grid,
            furniture: Vec::new(),
            characters: Vec::new(),
            items: Vec::new(),
            markers: BTreeMap::new(),
            budget: 0,
        }
    }

    /// Returns where they stood.
    pub fn lift_bookcases(&mut self) -> Vec<Tile> {
        let tiles: Vec<Tile> = self.grid.bookcases().collect();
        for &tile in &tiles {
            self.grid.set(tile, self.grid.flags(tile) - Flags::BOOKCASE);
        }
        tiles
    }

    pub fn has_start_and_finish(&self) -> bool {
        let has_start = self.markers.values().any(|marker| matches!(marker, Marker::Start(_)));
        has_start && self.markers.values().any(|&marker| marker == Marker::Finish)
    }

    pub(super) fn into_world(self) -> World {
        let mut world = World::new();
        world.insert_resource(self.info);
        world.insert_resource(TileMap::new(self.grid));
        world.insert_resource(Markings { markers: self.markers, budget: self.budget });
        world.init_resource::<Clock>();
        world.init_resource::<Messages<SimEvent>>();
        world.init_resource::<History>();
        world.init_resource::<Ledger>();
        world.init_resource::<Roster>();
        world.init_resource::<Piles>();
        world.init_resource::<Occupancy>();
        world.init_resource::<Freed>();
        world.init_resource::<Planning>();
        world.init_resource::<Rush>();
        Life::new(self.free_will, self.goals).install(&mut world);
        for piece in self.furniture {
            put_piece(&mut world, piece);
        }
        world.resource_mut::<TileMap>().changed.clear();
        for (character, tile) in self.characters {
            enrol_character(&mut world, character, Some(tile));
        }
        for (item, tile) in self.items {
            enrol_item(&mut world, item, Place::On(tile));
        }
        world
    }
}

impl SimView<'_> {
    /// The room as it stands, as a level. What is carried lies at its holder's feet.
    pub fn as_level(self) -> Level {
        let mut grid = self.grid().clone();
        for tile in self.furniture().flat_map(Piece::tiles) {
            grid.set(tile, grid.flags(tile) - Flags::FURNITURE);
        }
        let items =
            self.items().filter_map(|item| Some((self.item(item).clone(), self.item_tile(item)?)));
        Level {
            info: self.info().clone(),
            free_will: self.has_free_will(),
            goals: self.resource::<Household>().has_goals,
            grid,
            furniture: self.furniture().collect(),
            characters: self
                .residents()
                .map(|resident| (resident.character().clone(), resident.tile))
                .collect(),
            items: items.collect(),
            markers: self.markers().collect(),
            budget: self.budget(),
        }
    }
}
