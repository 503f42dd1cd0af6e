//! What kind of level a room is, what it is called and how its floor looks.

use bevy::ecs::prelude::*;
use serde::{Deserialize, Serialize};

use super::{DateTerms, Medals};
use crate::{
    catalogue::Flooring,
    grid::{Grid, Tile},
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

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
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
pub struct LevelInfo {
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

impl Mode {
    pub fn name(self) -> &'static str {
        match self {
            Self::House => "Common Room",
            Self::Maze => "Maze",
            Self::Rescue => "Rescue",
            Self::Date => "Date",
            Self::Villain => "Villain",
            Self::RushHour => "Rush Hour",
            Self::Editor => "Editor",
        }
    }

    /// Whether the editor makes levels of this kind.
    pub fn can_be_drafted(self) -> bool {
        matches!(self, Self::Maze | Self::Rescue | Self::Villain)
    }
}

impl LevelInfo {
    /// The mode, or for a draft the mode that it will have.
    pub fn kind(&self) -> Mode {
        self.draft_of.unwrap_or(self.mode)
    }

    pub fn check_draft(&self) -> Result<(), String> {
        match (self.mode, self.draft_of) {
            (Mode::Editor, Some(kind)) if kind.can_be_drafted() => Ok(()),
            (Mode::Editor, _) => {
                Err(r#"a draft needs draft_of = "maze", "rescue" or "villain""#.into())
            }
            (_, Some(_)) => Err(r#"a draft needs mode = "editor""#.into()),
            (_, None) => Ok(()),
        }
    }
}
