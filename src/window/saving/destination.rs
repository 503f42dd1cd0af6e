//! Where the player may be going, and what a file turns out to hold.

use std::path::Path;

use bevy::prelude::*;

use crate::{
    bad_input::BadInput,
    formats::{
        Source,
        locate::locate,
        map::{self, MapError, WallDigit},
        pasted,
        save::{self, Loaded},
    },
    limits,
    sim::{Level, Simulation},
    window::game::Game,
};

pub enum Destination {
    Title,
    Room(Box<Game>),
    /// A grid of digits, of which the player must say which is the wall.
    Question(Source),
    Desktop,
}

impl Destination {
    pub fn level(level: Level) -> Self {
        Self::own(level, None)
    }

    pub fn own(level: Level, id: Option<String>) -> Self {
        Self::Room(Box::new(Game::own(Simulation::new(level), id)))
    }

    /// A save, a level or a maze, or the name of a level that ships with the game.
    pub fn locate(name: &Path) -> Result<Self, BadInput> {
        match save::is_save(name) {
            true => Self::resume(save::load(name)?),
            false => Self::read(locate(name)?, None),
        }
    }

    pub fn pasted(text: &str) -> Result<Self, BadInput> {
        let simulation = pasted::read(text)?.into_game()?;
        Ok(Self::Room(Box::new(Game::new(simulation))))
    }

    pub fn resume(loaded: Loaded) -> Result<Self, BadInput> {
        let size = loaded.simulation.view().grid().size();
        limits::fits_window(size).map_err(|cause| BadInput::new(&loaded.header.room, cause))?;
        Ok(Self::Room(Box::new(Game::resumed(loaded))))
    }

    pub fn read(source: Source, wall: Option<WallDigit>) -> Result<Self, BadInput> {
        let level = match map::read(&source, wall) {
            Ok(map) => map.into_level(source.stem()),
            Err(MapError::AmbiguousWall { .. }) => return Ok(Self::Question(source)),
            Err(MapError::Bad(error)) => return Err(error),
        };
        limits::fits_window(level.grid.size()).map_err(|cause| source.error(cause))?;
        Ok(Self::level(level))
    }
}
