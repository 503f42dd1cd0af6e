//! The whole of a saved game.

use std::collections::BTreeMap;

use rand::rngs::Xoshiro256PlusPlus;
use serde::{Deserialize, Serialize};

use super::{
    edits::StoredEdit,
    log::StoredLog,
    orders::StoredGoal,
    people::{StoredCharacter, StoredResident},
    things::{StoredItem, StoredPiece, StoredPlace},
};
use crate::{
    grid::{Adjacency, Tile},
    sim::{Finish, FlooredArea, Medals, Mode},
};

/// The info and the log stand beside the game, because they are not in its checksum.
#[derive(Serialize, Deserialize)]
pub struct SavedGame {
    pub info: StoredInfo,
    pub log: StoredLog,
    pub game: StoredGame,
}

#[derive(Serialize, Deserialize)]
pub struct StoredInfo {
    pub name: String,
    pub mode: Mode,
    pub floorings: Vec<FlooredArea>,
    pub tip: Option<String>,
    pub medals: Option<Medals>,
    pub draft_of: Option<Mode>,
}

/// Everything that decides how the game goes on.
#[derive(Serialize, Deserialize)]
pub struct StoredGame {
    pub ticks: u64,
    pub revision: u64,
    pub adjacency: Adjacency,
    pub map: Vec<String>,
    pub upstairs: Vec<Vec<String>>,
    #[serde(default)]
    pub finishes: Vec<(Tile, Finish)>,
    pub furniture: Vec<StoredPiece>,
    pub characters: StoredRegister<StoredResident, StoredCharacter>,
    pub items: StoredRegister<(StoredItem, StoredPlace), StoredItem>,
    /// Strokes, as they were last applied.
    pub done: Vec<Vec<StoredEdit>>,
    pub undone: Vec<Vec<StoredEdit>>,
    pub is_alive: bool,
    pub free_will: bool,
    #[serde(default)]
    pub has_moods: bool,
    pub age: u64,
    pub rng: Xoshiro256PlusPlus,
    pub routing: StoredRouting,
    /// By the mode's id.
    pub modes: BTreeMap<String, serde_json::Value>,
}

/// Each row begins with an id.
#[derive(Serialize, Deserialize)]
pub struct StoredRegister<Present, Absent> {
    pub next_id: u32,
    pub present: Vec<(u32, Present)>,
    /// In the order that they went, with whether each was used up.
    pub gone: Vec<(u32, Absent, bool)>,
    pub replaced: Vec<(u32, Absent)>,
    /// With the id of the first to have had the same name.
    pub namesakes: Vec<(u32, u32)>,
}

#[derive(Serialize, Deserialize)]
pub struct StoredRouting {
    pub changed: Vec<Tile>,
    pub trusted_from: u64,
    pub scented_revision: u64,
    pub scented: Vec<StoredGoal>,
}
