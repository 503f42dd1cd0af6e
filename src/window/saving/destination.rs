//! Where the player may be going, and what a file turns out to hold.

use std::path::Path;

use bevy::prelude::*;

use crate::formats::share::{Shared, Solution};
use crate::{
    bad_input::BadInput,
    formats::{
        map::{self, Map, MapFile},
        pasted,
        save::{self, Loaded},
        sheet::{Legend, Sheet},
    },
    limits,
    sim::{Level, Simulation},
    window::game::Game,
};

pub enum Destination {
    Title,
    Room(Box<Game>),
    /// A maze of which the player must say what is what.
    Question(Box<DoubtfulFile>),
    Desktop,
}

#[derive(Resource)]
pub struct DoubtfulFile {
    pub file: MapFile,
    pub sheet: Sheet,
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
            false => Self::read(MapFile::locate(name)?),
        }
    }

    pub fn pasted(text: &str) -> Result<Self, BadInput> {
        let file = MapFile::Text(pasted::source(text)?);
        if let Some(Ok(sheet)) = file.sheet(&Legend::default())
            && sheet.is_doubtful()
        {
            return Self::ask(file, sheet);
        }
        Self::shared(pasted::read(text)?)
    }

    /// A challenge opens unsolved, and keeps its solution back.
    pub fn shared(mut shared: Shared) -> Result<Self, BadInput> {
        let their_solution = shared.solution.clone();
        shared.solution.take_if(|it| matches!(it, Solution::Challenge(_)));
        let mut game = Game::new(shared.into_game()?);
        game.their_solution = their_solution;
        Ok(Self::Room(Box::new(game)))
    }

    pub fn resume(loaded: Loaded) -> Result<Self, BadInput> {
        let size = loaded.simulation.view().grid().size();
        limits::fits_window(size).map_err(|cause| BadInput::new(&loaded.header.room, cause))?;
        Ok(Self::Room(Box::new(Game::resumed(loaded))))
    }

    pub fn read(file: MapFile) -> Result<Self, BadInput> {
        let level = match (file.read(&Legend::default())?, &file) {
            (Map::Sheet(sheet), _) if sheet.is_doubtful() => return Self::ask(file, sheet),
            (Map::Level(_), MapFile::Text(source)) if map::holds_code(source) => {
                return Self::pasted(&source.text);
            }
            (map, _) => map.into_level(file.stem(), &Legend::default())?,
        };
        limits::fits_window(level.grid.size())
            .map_err(|cause| BadInput::new(file.name(), cause))?;
        Ok(Self::level(level))
    }

    fn ask(file: MapFile, sheet: Sheet) -> Result<Self, BadInput> {
        limits::fits_window(sheet.size).map_err(|cause| sheet.error(cause))?;
        Ok(Self::Question(Box::new(DoubtfulFile { file, sheet })))
    }
}
