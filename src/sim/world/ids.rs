//! How people and things are referred to.

use bevy::ecs::prelude::*;
use serde::{Deserialize, Serialize};

/// Unlike an `Entity`, it is the same in every run. None is ever used twice.
#[derive(
    Component, Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
pub struct CharacterId(pub u32);

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct ItemId(pub u32);

/// A click knows the id. An order line has only a name, of something that may not exist yet.
#[derive(Clone, Debug, PartialEq)]
pub enum IdOrName<Id> {
    Id(Id),
    Name(String),
}

pub type CharacterRef = IdOrName<CharacterId>;
pub type ItemRef = IdOrName<ItemId>;

impl From<CharacterId> for CharacterRef {
    fn from(id: CharacterId) -> Self {
        Self::Id(id)
    }
}

impl From<ItemId> for ItemRef {
    fn from(id: ItemId) -> Self {
        Self::Id(id)
    }
}

impl<Id> From<String> for IdOrName<Id> {
    fn from(name: String) -> Self {
        Self::Name(name)
    }
}

impl<Id> From<&str> for IdOrName<Id> {
    fn from(name: &str) -> Self {
        Self::Name(name.into())
    }
}

impl<Id> IdOrName<Id> {
    pub fn name(&self) -> Option<&str> {
        match self {
            Self::Id(_) => None,
            Self::Name(name) => Some(name),
        }
    }
}

impl<Id: Clone> From<&Self> for IdOrName<Id> {
    fn from(other: &Self) -> Self {
        other.clone()
    }
}
