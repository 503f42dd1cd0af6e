//! The people in the room.

use bevy::ecs::prelude::*;

use super::{
    ids::ItemId,
    intent::{Intent, LastReview},
    mind::Mind,
    needs::Needs,
    order_queue::Orders,
    plan::Plan,
    walker::Walker,
};
use crate::{catalogue::Look, grid::Tile};

pub const HAND_SLOTS: usize = 4;

#[derive(Component, Clone, Debug, PartialEq)]
#[require(Hands, Orders, Intent, Plan, Walker, Needs, Mind, LastReview)]
pub struct Character {
    pub name: String,
    pub look: Look,
}

/// The tile last arrived on.
#[derive(Component, Clone, Copy)]
pub struct Position(pub Tile);

#[derive(Component, Clone, Default)]
pub struct Hands {
    /// Oldest first. Only `ItemMover` changes it.
    pub items: Vec<ItemId>,
    /// Ticks until the last handling is over.
    pub busy: u32,
}

impl Hands {
    pub fn are_full(&self) -> bool {
        self.items.len() >= HAND_SLOTS
    }
}

/// Takes no orders until someone frees them.
#[derive(Component)]
pub struct Captive;

#[derive(Component)]
pub struct Freed;
