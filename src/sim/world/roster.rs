//! From names to ids to entities.

use std::sync::LazyLock;

use bevy::ecs::prelude::*;

use super::{
    character::Character,
    ids::{CharacterId, ItemId},
    item::{Design, Item},
    register::{Member, Register},
};
use crate::{
    catalogue::{ItemKind, Look},
    limits,
};

/// The most characters whose routes are all found at once.
const SMALL_GAME: usize = 16;

/// Systems visit characters in the roster's order, never a query's, which may differ between runs.
#[derive(Resource, Default)]
pub struct Roster {
    pub characters: Register<Character>,
    pub items: Register<Item>,
    /// How many of the items are boosts.
    pub boosts: usize,
}

impl Roster {
    /// For someone who has left, this and `item` give an entity that no query finds.
    pub fn character(&self, id: CharacterId) -> Entity {
        self.characters.entity(id).unwrap_or(Entity::PLACEHOLDER)
    }

    pub fn item(&self, id: ItemId) -> Entity {
        self.items.entity(id).unwrap_or(Entity::PLACEHOLDER)
    }

    pub fn is_crowd(&self) -> bool {
        self.characters.len() > SMALL_GAME
    }
}

impl Member for Character {
    type Id = CharacterId;
    const GONE_KEPT: usize = limits::GONE_CHARACTERS;

    fn id(number: u32) -> CharacterId {
        CharacterId(number)
    }

    fn number(id: CharacterId) -> u32 {
        id.0
    }

    fn name(&self) -> &str {
        &self.name
    }

    fn forgotten() -> &'static Self {
        static SOMEONE: LazyLock<Character> =
            LazyLock::new(|| Character::new("Someone".into(), Look::nth(0)));
        &SOMEONE
    }
}

impl Member for Item {
    type Id = ItemId;
    const GONE_KEPT: usize = limits::GONE_ITEMS;

    fn id(number: u32) -> ItemId {
        ItemId(number)
    }

    fn number(id: ItemId) -> u32 {
        id.0
    }

    fn name(&self) -> &str {
        &self.name
    }

    fn forgotten() -> &'static Self {
        static SOMETHING: LazyLock<Item> =
            LazyLock::new(|| Item { name: "item".into(), design: Design::plain(ItemKind::nth(0)) });
        &SOMETHING
    }
}

/// To pick the few who matter from a query and sort them is far quicker, in a crowd, than to look
/// everyone up.
pub fn in_turn<T>(picked: impl Iterator<Item = (CharacterId, T)>) -> Vec<(CharacterId, T)> {
    let mut picked: Vec<_> = picked.collect();
    picked.sort_by_key(|&(who, _)| who);
    picked
}
