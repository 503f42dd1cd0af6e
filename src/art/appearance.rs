//! How someone looks: who they are, what they wear and how they feel.

use serde::Deserialize;

use crate::{
    catalogue::{Dye, Look},
    sim::{CONTENT, Character, DELIGHTED, MISERABLE, Resident},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Appearance {
    pub look: Look,
    pub colour: Option<Dye>,
    pub face: Face,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Face {
    #[default]
    Awake,
    Happy,
    Glum,
    Cross,
    Asleep,
}

impl Face {
    /// How the ids of its groups begin, in a character's sheet.
    pub(super) fn id(self) -> &'static str {
        ["awake", "happy", "glum", "cross", "asleep"][self as usize]
    }
}

impl Appearance {
    pub fn feeling(look: Look, face: Face) -> Self {
        Self { look, colour: None, face }
    }
}

impl From<Look> for Appearance {
    fn from(look: Look) -> Self {
        Self { look, colour: None, face: Face::Awake }
    }
}

impl From<&Character> for Appearance {
    fn from(character: &Character) -> Self {
        Self { colour: character.colour, ..character.look.into() }
    }
}

impl From<Resident<'_>> for Appearance {
    fn from(resident: Resident) -> Self {
        let face = match resident.sim.is_alive().then(|| resident.happiness()) {
            _ if resident.is_asleep() => Face::Asleep,
            _ if resident.is_captive() => Face::Glum,
            _ if resident.is_freed() => Face::Happy,
            Some(..MISERABLE) => Face::Cross,
            Some(happiness) if happiness < CONTENT || resident.is_sulking() => Face::Glum,
            Some(DELIGHTED..) => Face::Happy,
            _ => Face::Awake,
        };
        Self { face, ..resident.character().into() }
    }
}
