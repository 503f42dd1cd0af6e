//! A room as it is before anything has happened in it.

use std::collections::BTreeMap;

use bevy::ecs::prelude::*;
use serde::{Deserialize, Serialize};

use super::{
    Build, Character, Clock, DateTerms, Happening, Item, Marker, Medals, Piece, Place, Reason,
    State,
    feats::Freed,
    history::History,
    item::Piles,
    ledger::Ledger,
    life::{Household, Life},
    planning::Planning,
    roster::{Roster, enrol_character, enrol_item},
    rush::Rush,
    tile_map::{TileMap, put_piece},
    villain_terms::Markings,
};
use crate::{
    catalogue::Flooring,
    grid::{Flags, Grid, Tile},
};

/// Whoever makes one has checked that everything in it fits, as a [`Survey`] does.
#[derive(Clone, Debug, PartialEq)]
pub struct Level {
    pub scenery: Scenery,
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

/// A rectangle of floor with its own look. Both corners are included.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct FlooredArea {
    pub kind: Flooring,
    pub from: Tile,
    pub to: Tile,
}

impl FlooredArea {
    pub fn contains(&self, tile: Tile) -> bool {
        let between = |value: i32, a: i32, b: i32| (a.min(b)..=a.max(b)).contains(&value);
        tile.floor == self.from.floor
            && between(tile.x, self.from.x, self.to.x)
            && between(tile.y, self.from.y, self.to.y)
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

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Mode {
    #[default]
    House,
    Maze,
    Rescue,
    Date,
    Villain,
    Editor,
    RushHour,
}

/// The parts of a level that only the editor changes.
#[derive(Resource, Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Scenery {
    pub name: String,
    pub mode: Mode,
    pub floorings: Vec<FlooredArea>,
    /// The level's idea in a line, for the player.
    #[serde(default)]
    pub tip: Option<String>,
    #[serde(default)]
    pub medals: Option<Medals>,
    #[serde(default)]
    pub date: Option<DateTerms>,
    /// The kind of level that is being made in the editor.
    #[serde(default)]
    pub draft_of: Option<Mode>,
}

impl Level {
    pub fn bare(name: impl Into<String>, grid: Grid) -> Self {
        Self {
            scenery: Scenery {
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
        world.insert_resource(self.scenery);
        world.insert_resource(TileMap::new(self.grid));
        world.insert_resource(Markings { markers: self.markers, budget: self.budget });
        world.init_resource::<Clock>();
        world.init_resource::<Messages<Happening>>();
        world.init_resource::<History>();
        world.init_resource::<Ledger>();
        world.init_resource::<Roster>();
        world.init_resource::<Piles>();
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

impl State<'_> {
    /// The room as it stands, as a level. What is carried lies at its holder's feet.
    pub fn as_level(self) -> Level {
        let mut grid = self.grid().clone();
        for tile in self.furniture().flat_map(Piece::tiles) {
            grid.set(tile, grid.flags(tile) - Flags::FURNITURE);
        }
        let items =
            self.items().filter_map(|item| Some((self.item(item).clone(), self.item_tile(item)?)));
        Level {
            scenery: self.scenery().clone(),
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

/// A grid as files draw it, in rows of symbols.
pub struct Plans {
    pub map: Vec<String>,
    pub upstairs: Vec<Vec<String>>,
    /// Those left out, because a symbol can show only the bookcase or the floor under it.
    pub bookcases: Vec<Piece>,
}

impl Plans {
    pub fn of(grid: &Grid) -> Self {
        let mut drawable = grid.clone();
        let mut bookcases = Vec::new();
        for tile in grid.tiles() {
            let flags = grid.flags(tile);
            if flags.contains(Flags::BOOKCASE) && flags != Flags::BOOKCASE {
                drawable.set(tile, flags - Flags::BOOKCASE);
                bookcases.push(Piece::bookcase(tile));
            }
        }
        let mut rows = drawable.rows();
        let mut next_floor = || rows.by_ref().take(grid.size().height as usize).collect();
        let map = next_floor();
        Self { map, upstairs: (1..grid.floors()).map(|_| next_floor()).collect(), bookcases }
    }
}

/// Fills a level one thing at a time, under the rules that hold for building in play.
pub struct Survey(World);

impl Survey {
    pub fn of(level: Level) -> Self {
        Self(level.into_world())
    }

    pub fn admit(&mut self, build: &Build) -> Result<(), Reason> {
        State::of(&self.0).approve_build(build)?.carry_out(&mut self.0);
        Ok(())
    }

    pub fn state(&self) -> State<'_> {
        State::of(&self.0)
    }

    pub fn finish(self) -> Level {
        State::of(&self.0).as_level()
    }
}
