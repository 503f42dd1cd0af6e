//! Those of one kind who are present, and a bounded memory of those who have gone.

use std::{
    collections::{BTreeMap, HashMap, VecDeque},
    hash::Hash,
};

use bevy::ecs::prelude::*;
use fnv::FnvHashMap;

use super::names::folded;

/// Enough for the orders that still speak of something whose name has passed to another.
pub const REPLACED_KEPT: usize = 256;

/// A character or an item.
pub trait Member: Component + Clone {
    type Id: Copy + Ord + Hash + Send + Sync;
    /// How many of the latest to go are remembered by name.
    const GONE_KEPT: usize;

    fn id(number: u32) -> Self::Id;
    fn number(id: Self::Id) -> u32;
    fn name(&self) -> &str;
    /// Stands in for one that went too long ago to be remembered.
    fn forgotten() -> &'static Self;
}

pub struct Gone<M> {
    pub member: M,
    /// As against removed by an edit, which can be undone.
    pub is_used_up: bool,
    departure: u64,
}

struct Name<Id> {
    bearer: Id,
    first_bearer: Id,
}

pub struct Register<M: Member> {
    pub next_number: u32,
    in_order: BTreeMap<M::Id, Entity>,
    /// The same again, since a crowd makes millions of lookups.
    entities: FnvHashMap<M::Id, Entity>,
    /// Of those present, and of `gone`.
    names: HashMap<String, Name<M::Id>>,
    gone: FnvHashMap<M::Id, Gone<M>>,
    departures: BTreeMap<u64, M::Id>,
    /// Gone, and their names have been given again. Oldest first.
    pub replaced: VecDeque<(M::Id, M)>,
}

impl<M: Member> Default for Register<M> {
    fn default() -> Self {
        Self {
            next_number: 0,
            in_order: BTreeMap::new(),
            entities: FnvHashMap::default(),
            names: HashMap::new(),
            gone: FnvHashMap::default(),
            departures: BTreeMap::new(),
            replaced: VecDeque::new(),
        }
    }
}

impl<M: Member> Register<M> {
    pub fn new_id(&mut self) -> M::Id {
        self.next_number += 1;
        M::id(self.next_number - 1)
    }

    pub fn len(&self) -> usize {
        self.in_order.len()
    }

    pub fn entity(&self, id: M::Id) -> Option<Entity> {
        self.entities.get(&id).copied()
    }

    /// Oldest first.
    pub fn present(&self) -> impl ExactSizeIterator<Item = (M::Id, Entity)> {
        self.in_order.iter().map(|(&id, &entity)| (id, entity))
    }

    /// The last bearers of their names, in the order that they went.
    pub fn gone(&self) -> impl Iterator<Item = (M::Id, &Gone<M>)> {
        self.departures.values().map(|id| (*id, &self.gone[id]))
    }

    /// Whoever has the name, or had it last.
    pub fn named(&self, name: &str) -> Option<M::Id> {
        self.names.get(&folded(name)).map(|name| name.bearer)
    }

    pub fn present_named(&self, name: &str) -> Option<M::Id> {
        self.named(name).filter(|id| self.entities.contains_key(id))
    }

    /// Whether a new one could have the name without standing in the way of an undo.
    pub fn is_name_spare(&self, name: &str) -> bool {
        self.named(name).is_none_or(|id| self.gone.get(&id).is_some_and(|gone| gone.is_used_up))
    }

    /// Lists go by this, so that a second "coffee" takes the place of the first.
    pub fn first_bearer(&self, name: &str) -> Option<M::Id> {
        self.names.get(&folded(name)).map(|name| name.first_bearer)
    }

    /// For loading. Each first bearer is given by the id of the last.
    pub fn set_first_bearers(&mut self, firsts: &HashMap<M::Id, M::Id>) {
        for name in self.names.values_mut() {
            name.first_bearer = *firsts.get(&name.bearer).unwrap_or(&name.bearer);
        }
    }

    /// What is known of one that is not present.
    pub fn recall(&self, id: M::Id) -> &M {
        let replaced = || self.replaced.iter().find(|(other, _)| *other == id).map(|(_, it)| it);
        self.gone.get(&id).map(|gone| &gone.member).or_else(replaced).unwrap_or(M::forgotten())
    }

    /// Nobody who is present may have the name.
    pub fn add(&mut self, id: M::Id, name: &str, entity: Entity) {
        self.in_order.insert(id, entity);
        self.entities.insert(id, entity);
        let name = self.names.entry(folded(name)).or_insert(Name { bearer: id, first_bearer: id });
        let last_bearer = std::mem::replace(&mut name.bearer, id);
        if let Some(gone) = self.gone.remove(&last_bearer) {
            self.departures.remove(&gone.departure);
            self.replaced.push_back((last_bearer, gone.member));
        }
        self.replaced.retain(|(other, _)| *other != id);
        if self.replaced.len() > REPLACED_KEPT {
            self.replaced.pop_front();
        }
    }

    /// The old name is forgotten. Nobody else who is present may have the new one.
    pub fn rename(&mut self, id: M::Id, old: &str, new: &str) {
        if let Some(entity) = self.entity(id) {
            self.names.remove(&folded(old));
            self.add(id, new, entity);
        }
    }

    pub fn remove(&mut self, id: M::Id, member: M, is_used_up: bool) {
        self.in_order.remove(&id);
        self.entities.remove(&id);
        self.names.entry(folded(member.name())).or_insert(Name { bearer: id, first_bearer: id });
        let departure = self.departures.last_key_value().map_or(0, |(last, _)| last + 1);
        self.departures.insert(departure, id);
        self.gone.insert(id, Gone { member, is_used_up, departure });
        if self.gone.len() > M::GONE_KEPT
            && let Some((_, oldest)) = self.departures.pop_first()
            && let Some(forgotten) = self.gone.remove(&oldest)
        {
            self.names.remove(&folded(forgotten.member.name()));
        }
    }
}
