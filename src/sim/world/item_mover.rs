//! Items coming, moving and going.

use bevy::ecs::{prelude::*, system::SystemParam};

use super::{
    character::Hands,
    ids::ItemId,
    item::{Item, Piles, Place},
    roster::Roster,
};
use crate::grid::Tile;

/// The one way to move an item, which keeps places, piles and hands in agreement.
#[derive(SystemParam)]
pub struct ItemMover<'w, 's> {
    roster: Res<'w, Roster>,
    piles: ResMut<'w, Piles>,
    places: Query<'w, 's, &'static mut Place>,
    pub hands: Query<'w, 's, &'static mut Hands>,
}

impl ItemMover<'_, '_> {
    pub fn place(&self, item: ItemId) -> Place {
        self.places.get(self.roster.item(item)).map_or(Place::Gone, |place| *place)
    }

    pub fn on(&self, tile: Tile) -> &[ItemId] {
        self.piles.on(tile)
    }

    pub fn shift(&mut self, item: ItemId, to: Place) -> Result {
        let mut place = self.places.get_mut(self.roster.item(item))?;
        match std::mem::replace(&mut *place, to) {
            Place::On(tile) => self.piles.remove(item, tile),
            Place::HeldBy(holder) => {
                let mut hands = self.hands.get_mut(self.roster.character(holder))?;
                hands.items.retain(|&other| other != item);
            }
            Place::Gone => {}
        }
        match to {
            Place::On(tile) => self.piles.add(item, tile),
            Place::HeldBy(holder) => {
                self.hands.get_mut(self.roster.character(holder))?.items.push(item)
            }
            Place::Gone => {}
        }
        Ok(())
    }

    /// It is out of everyone's reach at once, and despawned when the system ends.
    pub fn use_up(&mut self, item: ItemId, commands: &mut Commands) -> Result {
        commands.queue(move |world: &mut World| _ = despawn_item(world, item, true));
        self.shift(item, Place::Gone)
    }
}

/// Moves an item that is present, from an exclusive system or a command.
pub fn move_item(world: &mut World, item: ItemId, to: Place) {
    fn shift(In((item, to)): In<(ItemId, Place)>, mut mover: ItemMover) -> Result {
        mover.shift(item, to)
    }
    world
        .run_system_cached_with::<_, (), _, _>(shift, (item, to))
        .expect("ids in the roster have their components");
}

pub fn add_item(world: &mut World, item: Item, place: Place) -> ItemId {
    let id = world.resource_mut::<Roster>().items.new_id();
    spawn_item(world, id, item, place);
    id
}

pub fn spawn_item(world: &mut World, id: ItemId, item: Item, place: Place) {
    let (name, is_boost) = (item.name.clone(), item.design.kind.boost.is_some());
    let entity = world.spawn(item).id();
    let mut roster = world.resource_mut::<Roster>();
    roster.items.add(id, &name, entity);
    roster.boosts += usize::from(is_boost);
    move_item(world, id, place);
}

/// Gives nothing if it has gone already.
pub fn despawn_item(world: &mut World, id: ItemId, is_used_up: bool) -> Option<Item> {
    let entity = world.resource::<Roster>().items.entity(id)?;
    let item = world.get::<Item>(entity)?.clone();
    move_item(world, id, Place::Gone);
    world.despawn(entity);
    let mut roster = world.resource_mut::<Roster>();
    roster.boosts -= usize::from(item.design.kind.boost.is_some());
    roster.items.remove(id, item.clone(), is_used_up);
    Some(item)
}
