//! The simulation as everything else sees it: read-only.

use bevy::ecs::prelude::*;

use super::{
    character::{Captive, Character, Freed, Hands, Position},
    clock::Clock,
    furniture::Piece,
    ids::{CharacterId, CharacterRef, IdOrName, ItemId, ItemRef},
    item::{Item, Piles, Place},
    level_info::LevelInfo,
    life::Life,
    mode_parts::ModeParts,
    order_queue::Orders,
    plan::Plan,
    reason::Reason,
    register::{Member, Register},
    roster::Roster,
    task::Task,
    tile_map::{Layer, TileMap},
    walker::Walker,
};
use crate::grid::{Grid, Tile};

#[derive(Clone, Copy)]
pub struct SimView<'w>(&'w World);

impl<'w> SimView<'w> {
    pub fn of(world: &'w World) -> Self {
        Self(world)
    }

    pub fn resource<R: Resource>(self) -> &'w R {
        self.0.resource()
    }

    fn get<C: Component>(self, entity: Entity) -> &'w C {
        self.0.get(entity).expect("characters and items are spawned with all their components")
    }

    /// For a mode to query its own entities.
    pub fn world(self) -> &'w World {
        self.0
    }

    /// What a mode has added to the level.
    pub fn mode_part<T: 'static>(self) -> Option<&'w T> {
        self.resource::<ModeParts>().get()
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

    /// Whether needs and days run.
    pub fn is_alive(self) -> bool {
        self.resource::<Life>().is_alive
    }

    pub fn has_free_will(self) -> bool {
        self.resource::<Life>().free_will
    }

    pub fn has_moods(self) -> bool {
        self.resource::<Life>().has_moods
    }

    /// The ticks for which it has been alive.
    pub fn age(self) -> u64 {
        self.resource::<Life>().age
    }

    /// In level order, with newcomers last.
    pub fn residents(self) -> impl ExactSizeIterator<Item = Resident<'w>> {
        self.resource::<Roster>()
            .characters
            .present()
            .map(move |(id, entity)| self.resident_of(id, entity))
    }

    pub fn resident(self, id: CharacterId) -> Option<Resident<'w>> {
        Some(self.resident_of(id, self.resource::<Roster>().characters.entity(id)?))
    }

    fn resident_of(self, id: CharacterId, entity: Entity) -> Resident<'w> {
        Resident { id, tile: self.get::<Position>(entity).0, entity, sim: self }
    }

    /// This and `item` answer for those that have gone too.
    pub fn character(self, id: CharacterId) -> &'w Character {
        self.member(&self.resource::<Roster>().characters, id)
    }

    fn member<M: Member>(self, register: &'w Register<M>, id: M::Id) -> &'w M {
        register.entity(id).map_or_else(|| register.recall(id), |entity| self.get(entity))
    }

    /// Those who have lately left count too, since undo can bring them back.
    pub fn knows_character(self, name: &str) -> bool {
        self.resource::<Roster>().characters.named(name).is_some()
    }

    pub fn find_resident(self, who: impl Into<CharacterRef>) -> Result<Resident<'w>, Reason> {
        let who = who.into();
        let id = match &who {
            IdOrName::Id(id) => Some(*id),
            IdOrName::Name(name) => self.resource::<Roster>().characters.named(name),
        };
        id.and_then(|id| self.resident(id))
            .ok_or_else(|| Reason::CharacterAbsent(self.character_name(&who).into()))
    }

    pub fn character_name<'a>(self, who: &'a CharacterRef) -> &'a str
    where
        'w: 'a,
    {
        match who {
            IdOrName::Id(id) => &self.character(*id).name,
            IdOrName::Name(name) => name,
        }
    }

    pub fn item_name<'a>(self, item: &'a ItemRef) -> &'a str
    where
        'w: 'a,
    {
        match item {
            IdOrName::Id(id) => &self.item(*id).name,
            IdOrName::Name(name) => name,
        }
    }

    /// It may have gone, since an order for it is still taken, and then fails.
    pub fn find_item(self, item: impl Into<ItemRef>) -> Result<ItemId, Reason> {
        match item.into() {
            IdOrName::Id(id) => Ok(id),
            IdOrName::Name(name) => {
                self.resource::<Roster>().items.named(&name).ok_or(Reason::ItemAbsent(name))
            }
        }
    }

    /// Those present, oldest first.
    pub fn items(self) -> impl ExactSizeIterator<Item = ItemId> {
        self.resource::<Roster>().items.present().map(|(id, _)| id)
    }

    pub fn item(self, id: ItemId) -> &'w Item {
        self.member(&self.resource::<Roster>().items, id)
    }

    pub fn place(self, id: ItemId) -> Place {
        self.resource::<Roster>().items.entity(id).map_or(Place::Gone, |entity| *self.get(entity))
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
        self.resource::<TileMap>().pieces().map(move |entity| *self.get(entity))
    }
}

/// A character who is present.
#[derive(Clone, Copy)]
pub struct Resident<'w> {
    pub id: CharacterId,
    pub tile: Tile,
    pub entity: Entity,
    pub sim: SimView<'w>,
}

impl<'w> Resident<'w> {
    pub fn get<C: Component>(self) -> &'w C {
        self.sim.get(self.entity)
    }

    pub fn orders(self) -> &'w Orders {
        self.get()
    }

    pub fn character(self) -> &'w Character {
        self.get()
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
        self.orders().players().map(|queued| queued.task)
    }

    pub fn waiting_because(self) -> Option<&'w Reason> {
        self.orders().wait.as_ref().map(|wait| &wait.reason)
    }

    pub fn walker(self) -> &'w Walker {
        self.get()
    }

    /// Where the step under way ends, and so where any new route starts.
    pub fn next_tile(self) -> Tile {
        self.walker().step.map_or(self.tile, |step| step.to)
    }

    pub fn carrying(self) -> &'w [ItemId] {
        &self.get::<Hands>().items
    }

    pub fn is_between_steps(self) -> bool {
        self.orders().current().is_some()
            && self.orders().spent == 0
            && !self.get::<Plan>().ahead.is_empty()
    }

    pub fn is_captive(self) -> bool {
        self.sim.0.entity(self.entity).contains::<Captive>()
    }

    pub fn is_freed(self) -> bool {
        self.sim.0.entity(self.entity).contains::<Freed>()
    }

    pub fn is_handling(self) -> bool {
        self.get::<Hands>().busy > 0
    }

    /// In the middle of something that cannot be broken off.
    pub fn is_occupied(self) -> bool {
        self.is_handling() || self.walker().step.is_some()
    }
}
