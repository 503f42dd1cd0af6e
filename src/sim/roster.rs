//! From names to ids to entities.

use std::collections::HashMap;

use bevy::ecs::prelude::*;

use super::{
    Character, CharacterId, Item, ItemId, Place, character::Position, folded, item::Piles,
};
use crate::grid::Tile;

/// The most characters whose routes are all found at once.
const SMALL_GAME: usize = 16;

/// Systems visit characters in the roster's order, never a query's, which may differ between runs.
/// Nobody is ever struck off, so an id in an order or in the undo history stays good.
#[derive(Resource, Default)]
pub struct Roster {
    characters: Vec<Entity>,
    items: Vec<Entity>,
    character_names: HashMap<String, CharacterId>,
    item_names: HashMap<String, ItemId>,
    /// Whether any item is a boost, taken or not.
    pub has_boosts: bool,
}

impl Roster {
    pub fn character(&self, id: CharacterId) -> Entity {
        self.characters[id.0 as usize]
    }

    pub fn item(&self, id: ItemId) -> Entity {
        self.items[id.0 as usize]
    }

    pub fn characters(&self) -> impl ExactSizeIterator<Item = (CharacterId, Entity)> + use<'_> {
        let numbered = self.characters.iter().enumerate();
        numbered.map(|(index, &entity)| (CharacterId(index as u32), entity))
    }

    pub fn is_crowd(&self) -> bool {
        self.characters.len() > SMALL_GAME
    }

    pub fn items(&self) -> impl ExactSizeIterator<Item = ItemId> + use<> {
        (0..self.items.len() as u32).map(ItemId)
    }

    pub fn character_named(&self, name: &str) -> Option<CharacterId> {
        self.character_names.get(&folded(name)).copied()
    }

    pub fn item_named(&self, name: &str) -> Option<ItemId> {
        self.item_names.get(&folded(name)).copied()
    }
}

/// To pick the few who matter from a query and sort them is far quicker, in a crowd, than to look
/// everyone up.
pub fn in_turn<T>(picked: impl Iterator<Item = (CharacterId, T)>) -> Vec<(CharacterId, T)> {
    let mut picked: Vec<_> = picked.collect();
    picked.sort_by_key(|&(who, _)| who);
    picked
}

pub fn enrol_character(world: &mut World, character: Character, at: Option<Tile>) -> CharacterId {
    let name = folded(&character.name);
    let id = CharacterId(world.resource::<Roster>().characters.len() as u32);
    let mut entity = world.spawn((id, character));
    if let Some(tile) = at {
        entity.insert(Position(tile));
    }
    let entity = entity.id();
    let mut roster = world.resource_mut::<Roster>();
    roster.characters.push(entity);
    roster.character_names.insert(name, id);
    id
}

pub fn enrol_item(world: &mut World, item: Item, place: Place) -> ItemId {
    let (name, is_boost) = (folded(&item.name), item.design.kind.boost.is_some());
    let entity = world.spawn((item, place)).id();
    let mut roster = world.resource_mut::<Roster>();
    let id = ItemId(roster.items.len() as u32);
    roster.items.push(entity);
    roster.has_boosts |= is_boost;
    roster.item_names.insert(name, id);
    if let Place::On(tile) = place {
        world.resource_mut::<Piles>().add(id, tile);
    }
    id
}
