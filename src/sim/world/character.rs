//! The people in the room.

use bevy::ecs::prelude::*;

use super::{
    feelings::Feelings,
    ids::ItemId,
    intent::{Intent, LastReview},
    mind::Mind,
    needs::Needs,
    order_queue::Orders,
    plan::Plan,
    tastes::Tastes,
    walker::Walker,
};
use crate::{
    catalogue::{Dye, FurnitureKind, ItemKind, Look, Need},
    grid::Tile,
};

pub const HAND_SLOTS: usize = 4;

#[derive(Component, Clone, Debug, PartialEq)]
#[require(Hands, Orders, Intent, Plan, Walker, Needs, Mind, Feelings, LastReview)]
pub struct Character {
    pub name: String,
    pub look: Look,
    /// Of their clothes, in place of the look's own.
    pub colour: Option<Dye>,
    pub tastes: Tastes,
}

impl Character {
    pub fn new(name: String, look: Look) -> Self {
        Self { name, look, colour: None, tastes: Tastes::default() }
    }

    /// Where the tastes come from that have not been chosen.
    fn nature(&self) -> &Look {
        self.tastes.like.as_ref().unwrap_or(&self.look)
    }

    /// The need that runs down faster than other people's.
    pub fn keen_on(&self) -> Need {
        self.tastes.keen_on.unwrap_or(self.nature().keen_on)
    }

    pub fn easy_on(&self) -> Need {
        self.tastes.easy_on.unwrap_or(self.nature().easy_on)
    }

    pub fn favourite_furniture(&self) -> &[FurnitureKind] {
        self.tastes.piece.as_ref().map_or(&self.nature().favourite_furniture, std::slice::from_ref)
    }

    pub fn favourite_items(&self) -> &[ItemKind] {
        self.tastes.item.as_ref().map_or(&self.nature().favourite_items, std::slice::from_ref)
    }

    pub fn bedtime(&self) -> u32 {
        self.tastes.bedtime.unwrap_or(self.nature().bedtime)
    }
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
