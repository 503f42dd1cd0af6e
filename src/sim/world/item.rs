//! Things that can be carried, each in exactly one place.

use std::collections::BTreeMap;

use bevy::ecs::prelude::*;

use super::ids::{CharacterId, ItemId};
use crate::{
    catalogue::{FurnitureKind, ItemKind},
    grid::Tile,
    path::{Boost, Boosts},
};

#[derive(Component, Clone, Debug, PartialEq)]
#[require(Place)]
pub struct Item {
    pub name: String,
    pub design: Design,
}

impl Item {
    /// Without the number that tells "coffee 2" from "coffee" in an order line.
    pub fn plain_name(&self) -> &str {
        let is_generic = |stem: &str| stem == self.design.kind.id || stem == self.design.name();
        match self.name.rsplit_once(' ') {
            Some((stem, number)) if number.parse::<u32>().is_ok() && is_generic(stem) => stem,
            _ => &self.name,
        }
    }
}

/// A kind of item in one of its colours.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Design {
    pub kind: ItemKind,
    colour: usize,
}

impl Design {
    pub fn all() -> impl Iterator<Item = Self> {
        ItemKind::all().flat_map(|kind| {
            (0..kind.colours.len().max(1)).map(move |colour| Self { kind, colour })
        })
    }

    pub fn coloured(kind: ItemKind, colour: &str) -> Result<Self, String> {
        match kind.colours.iter().position(|known| known.eq_ignore_ascii_case(colour)) {
            Some(colour) => Ok(Self { kind, colour }),
            None if kind.colours.is_empty() => Err(format!("the {kind} has no choice of colour")),
            None => {
                Err(format!("unknown colour {colour:?}; choose from {}", kind.colours.join(", ")))
            }
        }
    }

    /// With no colour given, a "red book" is red.
    pub fn suiting(kind: ItemKind, name: &str) -> Self {
        let named = name.split_whitespace().find_map(|word| Self::coloured(kind, word).ok());
        named.unwrap_or(Self::plain(kind))
    }

    pub fn plain(kind: ItemKind) -> Self {
        Self { kind, colour: 0 }
    }

    pub fn colour(&self) -> Option<&str> {
        self.kind.colours.get(self.colour).map(String::as_str)
    }

    pub fn opens(&self, door: FurnitureKind) -> bool {
        self.kind.is_key() && self.colour() == door.lock.as_deref()
    }

    /// "blue book", or "cake".
    pub fn name(&self) -> String {
        match self.colour() {
            Some(colour) => format!("{colour} {}", self.kind),
            None => self.kind.to_string(),
        }
    }
}

#[derive(Component, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Place {
    /// On the floor, or on the furniture that stands there.
    On(Tile),
    HeldBy(CharacterId),
    /// Used up or removed.
    #[default]
    Gone,
}

/// The items on each tile, lowest id first.
#[derive(Resource, Default)]
pub struct Piles(BTreeMap<Tile, Vec<ItemId>>);

impl Piles {
    pub fn on(&self, tile: Tile) -> &[ItemId] {
        self.0.get(&tile).map_or(&[], Vec::as_slice)
    }

    pub fn iter(&self) -> impl Iterator<Item = (Tile, &[ItemId])> {
        self.0.iter().map(|(&tile, pile)| (tile, pile.as_slice()))
    }

    /// From the first tile to the last, in reading order.
    pub fn between(&self, first: Tile, last: Tile) -> impl Iterator<Item = (Tile, ItemId)> {
        self.0
            .range(first..=last)
            .flat_map(|(&tile, pile)| pile.iter().map(move |&item| (tile, item)))
    }

    pub fn boosts(&self, boost_of: impl Fn(ItemId) -> Option<Boost>) -> Boosts {
        let items = self.iter().flat_map(|(tile, pile)| pile.iter().map(move |&item| (tile, item)));
        items.filter_map(|(tile, item)| Some((tile, boost_of(item)?))).collect()
    }

    pub fn add(&mut self, item: ItemId, tile: Tile) {
        let pile = self.0.entry(tile).or_default();
        pile.insert(pile.partition_point(|&other| other < item), item);
    }

    pub fn remove(&mut self, item: ItemId, tile: Tile) {
        let pile = self.0.entry(tile).or_default();
        pile.retain(|&other| other != item);
        if pile.is_empty() {
            self.0.remove(&tile);
        }
    }
}
