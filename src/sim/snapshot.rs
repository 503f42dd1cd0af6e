//! Everything that decides how the game goes on, as plain data.

use std::hash::Hasher;

use serde::Serialize;

use super::{
    Character, Item, Piece, Place, State, character::Hands, history::History, orders::Orders,
    planning::Plan, roster::Roster, walking::Walker,
};
use crate::grid::{Adjacency, Tile};

#[derive(Serialize)]
pub struct Snapshot {
    ticks: u64,
    revision: u64,
    adjacency: Adjacency,
    map: Vec<String>,
    furniture: Vec<Piece>,
    characters: Vec<CharacterSnapshot>,
    items: Vec<(Item, Place)>,
    history: History,
}

#[derive(Serialize)]
struct CharacterSnapshot {
    character: Character,
    at: Option<Tile>,
    hands: Hands,
    orders: Orders,
    plan: Plan,
    walker: Walker,
}

impl State<'_> {
    pub fn snapshot(self) -> Snapshot {
        let characters =
            self.resource::<Roster>().characters().map(|(id, entity)| CharacterSnapshot {
                character: self.character(id).clone(),
                at: self.resident(id).map(|resident| resident.tile),
                hands: self.part::<Hands>(entity).clone(),
                orders: self.part::<Orders>(entity).clone(),
                plan: self.part::<Plan>(entity).clone(),
                walker: *self.part(entity),
            });
        let (map, bookcases) = super::level::draw_map(self.grid());
        Snapshot {
            ticks: self.ticks(),
            revision: self.revision(),
            adjacency: self.grid().adjacency,
            map,
            furniture: self.furniture().chain(bookcases).collect(),
            characters: characters.collect(),
            items: self.items().map(|item| (self.item(item).clone(), self.place(item))).collect(),
            history: self.resource::<History>().clone(),
        }
    }
}

impl Snapshot {
    pub fn checksum(&self) -> String {
        let mut hasher = fnv::FnvHasher::default();
        hasher.write(
            &serde_json::to_vec(self).expect("a snapshot has no maps, which alone can fail"),
        );
        format!("{:016x}", hasher.finish())
    }
}
