//! The simulation as everything else sees it: read-only.

use bevy::ecs::prelude::*;

use super::{
    Character, CharacterId, Clock, Item, ItemId, LevelInfo, Piece, Place, Reason, Task,
    character::{Hands, Position},
    item::Piles,
    orders::Orders,
    planning::Plan,
    roster::Roster,
    rush::Rush,
    tile_map::{Layer, TileMap},
    walking::Walker,
};
use crate::grid::{Grid, Tile};

#[derive(Clone, Copy)]
pub struct SimView<'w>(&'w World);

impl<'w> SimView<'w> {
    pub(super) fn of(world: &'w World) -> Self {
        Self(world)
    }

    pub(super) fn resource<R: Resource>(self) -> &'w R {
        self.0.resource()
    }

    pub(super) fn part<C: Component>(self, entity: Entity) -> &'w C {
        self.0.get(entity).expect("characters and items are spawned with all their components")
    }

    pub fn ticks(self) -> u64 {
        self.resource::<Clock>().0
    }

    pub fn info(self) -> &'w LevelInfo {
        self.resource()
    }

    pub fn grid(self) -> &'w Grid {
        &self.resource::<TileMap>().grid
    }

    /// Changes with every edit to the room.
    pub fn revision(self) -> u64 {
        self.resource::<TileMap>().revision
    }

    /// Whether further ticks would change nothing but the clock.
    pub fn is_at_rest(self) -> bool {
        !self.is_alive() && self.resource::<Rush>().is_empty() && self.orders_have_settled()
    }

    /// Whether the player's orders have all ended or can only wait, and their steps are over.
    pub(super) fn orders_have_settled(self) -> bool {
        self.residents().all(|resident| {
            let orders = resident.orders();
            let has_stopped = orders.queue.is_empty() || orders.waits_on(self.revision());
            resident.is_left_alone() || (has_stopped && !resident.is_occupied())
        })
    }

    /// Everyone who is in the house, in level order.
    pub fn residents(self) -> impl Iterator<Item = Resident<'w>> {
        self.resource::<Roster>().characters().filter_map(move |(id, _)| self.resident(id))
    }

    pub fn resident(self, id: CharacterId) -> Option<Resident<'w>> {
        let entity = self.resource::<Roster>().character(id);
        let tile = self.0.get::<Position>(entity)?.0;
        Some(Resident { id, tile, entity, sim: self })
    }

    pub fn character(self, id: CharacterId) -> &'w Character {
        self.part(self.resource::<Roster>().character(id))
    }

    /// Those who have left the house count too, since undo can bring them back.
    pub fn knows_character(self, name: &str) -> bool {
        self.resource::<Roster>().character_named(name).is_some()
    }

    pub fn find_resident(self, name: &str) -> Result<Resident<'w>, Reason> {
        let id = self.resource::<Roster>().character_named(name);
        id.and_then(|id| self.resident(id)).ok_or_else(|| Reason::CharacterAbsent(name.into()))
    }

    pub fn find_item(self, name: &str) -> Result<ItemId, Reason> {
        self.resource::<Roster>().item_named(name).ok_or_else(|| Reason::ItemAbsent(name.into()))
    }

    /// Every item that there has been, in level order.
    pub fn items(self) -> impl ExactSizeIterator<Item = ItemId> {
        self.resource::<Roster>().items()
    }

    pub fn item(self, id: ItemId) -> &'w Item {
        self.part(self.resource::<Roster>().item(id))
    }

    pub fn place(self, id: ItemId) -> Place {
        *self.part(self.resource::<Roster>().item(id))
    }

    /// Where the item lies, or where its holder stands.
    pub fn item_tile(self, id: ItemId) -> Option<Tile> {
        match self.place(id) {
            Place::On(tile) => Some(tile),
            Place::HeldBy(holder) => self.resident(holder).map(|holder| holder.tile),
            Place::Gone => None,
        }
    }

    pub fn items_on(self, tile: Tile) -> &'w [ItemId] {
        self.resource::<Piles>().on(tile)
    }

    /// The tiles that have items on them, in reading order.
    pub fn piles(self) -> impl Iterator<Item = (Tile, &'w [ItemId])> {
        self.resource::<Piles>().iter()
    }

    pub fn piece_in(self, tile: Tile, layer: Layer) -> Option<Piece> {
        self.resource::<TileMap>().piece_at(tile, layer, |entity| self.0.get(entity))
    }

    pub fn top_piece(self, tile: Tile) -> Option<Piece> {
        self.piece_in(tile, Layer::Standing).or_else(|| self.piece_in(tile, Layer::Flat))
    }

    /// All furniture but the bookcases, in reading order.
    pub fn furniture(self) -> impl ExactSizeIterator<Item = Piece> {
        self.resource::<TileMap>().pieces().map(move |entity| *self.part(entity))
    }
}

/// A character who is in the house.
#[derive(Clone, Copy)]
pub struct Resident<'w> {
    pub id: CharacterId,
    pub tile: Tile,
    entity: Entity,
    pub(super) sim: SimView<'w>,
}

impl<'w> Resident<'w> {
    pub(super) fn part<C: Component>(self) -> &'w C {
        self.sim.part(self.entity)
    }

    pub(super) fn orders(self) -> &'w Orders {
        self.part()
    }

    pub fn character(self) -> &'w Character {
        self.part()
    }

    pub fn name(self) -> &'w str {
        &self.character().name
    }

    pub fn queue(self) -> impl ExactSizeIterator<Item = Task> {
        self.orders().queue.iter().map(|queued| queued.task)
    }

    /// Whether the queue holds an order of their own. It never holds the player's as well.
    pub fn acts_freely(self) -> bool {
        self.orders().are_own()
    }

    pub fn player_orders(self) -> impl Iterator<Item = Task> {
        self.queue().filter(move |_| !self.acts_freely())
    }

    pub fn waiting_because(self) -> Option<&'w Reason> {
        self.orders().wait.as_ref().map(|wait| &wait.reason)
    }

    pub fn walker(self) -> &'w Walker {
        self.part()
    }

    /// Where the step under way ends, and so where any new route starts.
    pub fn next_tile(self) -> Tile {
        self.walker().step.map_or(self.tile, |step| step.to)
    }

    pub fn carrying(self) -> &'w [ItemId] {
        &self.part::<Hands>().items
    }

    pub fn is_between_steps(self) -> bool {
        self.orders().current().is_some()
            && self.orders().spent == 0
            && !self.part::<Plan>().ahead.is_empty()
    }

    pub fn is_handling(self) -> bool {
        self.part::<Hands>().busy > 0
    }

    /// In the middle of something that cannot be broken off.
    pub fn is_occupied(self) -> bool {
        self.is_handling() || self.walker().step.is_some()
    }
}
