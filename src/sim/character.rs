//! The people of the house.

use bevy::ecs::prelude::*;
use serde::{Deserialize, Serialize};

use super::{
    ItemId,
    life::{Mind, Needs},
    orders::Orders,
    planning::Plan,
    review::Intent,
    walking::Walker,
};
use crate::{catalogue::Look, grid::Tile};

pub const HAND_SLOTS: usize = 4;

/// A character's number in level order. Unlike an `Entity`, it is the same in every run.
#[derive(
    Component, Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
pub struct CharacterId(pub u32);

#[derive(Component, Clone, Debug, PartialEq, Serialize, Deserialize)]
#[require(Hands, Orders, Intent, Plan, Walker, Needs, Mind)]
pub struct Character {
    pub name: String,
    pub look: Look,
}

/// The tile last arrived on. Someone who has been removed from the house has none.
#[derive(Component, Clone, Copy)]
pub struct Position(pub Tile);

#[derive(Component, Clone, Default, Serialize, Deserialize)]
pub struct Hands {
    /// Oldest first. Only [`Whereabouts`](super::item::Whereabouts) changes it.
    pub items: Vec<ItemId>,
    /// Ticks until the last handling is over.
    pub busy: u32,
}

impl Hands {
    pub fn are_full(&self) -> bool {
        self.items.len() >= HAND_SLOTS
    }
}
