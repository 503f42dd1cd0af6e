//! A date's part of a level: the guest, her door, and what may be built.

use serde::{Deserialize, Serialize};

use super::mode::MODE;
use crate::{
    catalogue::{FurnitureKind, Look},
    grid::{Grid, Tile},
    sim::{Build, Character, Mode},
};

/// Level files and saves hold it in this shape.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct DateTerms {
    pub guest: Look,
    /// Where she comes in.
    pub door: Tile,
    #[serde(default)]
    pub kit: Vec<Allowance>,
}

/// How much building one kind of furniture allows. Taking an edit back gives it back.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Allowance {
    pub kind: FurnitureKind,
    /// How many new pieces may stand at once.
    #[serde(default)]
    pub place: u16,
    /// How many of the room's own pieces may be missing at once.
    #[serde(default)]
    pub remove: u16,
}

impl DateTerms {
    pub fn check_fits(&self, mode: Mode, grid: &Grid) -> Result<(), String> {
        if mode != MODE {
            Err("a date needs mode = \"date\"".into())
        } else if !grid.is_walkable(self.door) {
            Err(format!("the door at {} is not on open floor", self.door))
        } else {
            Ok(())
        }
    }

    /// The one way to add anybody during a date. It ends the building.
    pub fn entrance(&self) -> Build {
        Build::AddCharacter(Character::new(self.guest.name.clone(), self.guest), self.door)
    }
}
