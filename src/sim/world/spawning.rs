//! Characters coming and going.

use bevy::ecs::prelude::*;

use super::{
    character::{Captive, Character, Freed, Position},
    feelings::Feelings,
    ids::CharacterId,
    mind::Mind,
    needs::Needs,
    occupancy::Occupancy,
    roster::Roster,
    view::{Resident, SimView},
    walker::Walker,
};
use crate::grid::Tile;

/// What someone takes with them when they are removed, and has again if that is undone.
#[derive(Clone, Debug)]
pub struct Person {
    pub character: Character,
    pub walker: Walker,
    pub needs: Needs,
    pub mind: Mind,
    pub feelings: Feelings,
    pub is_captive: bool,
    pub is_freed: bool,
}

impl Person {
    pub fn of(resident: Resident) -> Self {
        Self {
            character: resident.character().clone(),
            walker: *resident.walker(),
            needs: *resident.get(),
            mind: *resident.get(),
            feelings: resident.get::<Feelings>().clone(),
            is_captive: resident.is_captive(),
            is_freed: resident.is_freed(),
        }
    }
}

/// Someone new, as against loaded or brought back. A mode may give them a role.
#[derive(EntityEvent)]
pub struct CharacterAdded(pub Entity);

pub fn add_character(world: &mut World, character: Character, at: Tile) -> CharacterId {
    let id = world.resource_mut::<Roster>().characters.new_id();
    let (walker, needs, mind, feelings) = Default::default();
    let person =
        Person { character, walker, needs, mind, feelings, is_captive: false, is_freed: false };
    let entity = spawn_character(world, id, person, at);
    world.trigger(CharacterAdded(entity));
    world.flush();
    id
}

pub fn spawn_character(world: &mut World, id: CharacterId, person: Person, at: Tile) -> Entity {
    let Person { character, walker, needs, mind, feelings, is_captive, is_freed } = person;
    let name = character.name.clone();
    let mut spawned = world.spawn((id, character, Position(at), walker, needs, mind, feelings));
    if is_captive {
        spawned.insert(Captive);
    }
    if is_freed {
        spawned.insert(Freed);
    }
    let entity = spawned.id();
    world.resource_mut::<Roster>().characters.add(id, &name, entity);
    world.resource_mut::<Occupancy>().enter(id, at);
    entity
}

/// Their hands and their queue must be empty by now.
pub fn despawn_character(world: &mut World, id: CharacterId) -> Option<Person> {
    let resident = SimView::of(world).resident(id)?;
    let (person, tile) = (Person::of(resident), resident.tile);
    world.despawn(resident.entity);
    world.resource_mut::<Roster>().characters.remove(id, person.character.clone(), false);
    world.resource_mut::<Occupancy>().leave(id, tile);
    Some(person)
}
