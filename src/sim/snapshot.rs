//! Everything that decides how the game goes on, as plain data.

use std::collections::VecDeque;

use serde::{Deserialize, Serialize};

use super::{
    Character, FloorPlans, Item, Piece, Place, SimView,
    character::Hands,
    feats::Freed,
    history::History,
    life::{Life, Mind, Needs},
    orders::Orders,
    planning::{Plan, Planning},
    roster::Roster,
    rush::Rush,
    tile_map::TileMap,
    villain_terms::Markings,
    walking::Walker,
};
use crate::{
    digest::digest,
    grid::{Adjacency, Tile},
};

#[derive(Serialize, Deserialize)]
pub struct Snapshot {
    pub ticks: u64,
    pub revision: u64,
    pub adjacency: Adjacency,
    pub map: Vec<String>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub upstairs: Vec<Vec<String>>,
    pub furniture: Vec<Piece>,
    pub characters: Vec<CharacterSnapshot>,
    pub items: Vec<(Item, Place)>,
    pub history: History,
    pub life: Life,
    #[serde(default)]
    pub freed: Freed,
    #[serde(default, skip_serializing_if = "Markings::is_empty")]
    pub markings: Markings,
    #[serde(default)]
    pub changed: VecDeque<Tile>,
    #[serde(default)]
    pub planning: Planning,
    #[serde(default, skip_serializing_if = "Rush::is_empty")]
    pub rush: Rush,
}

#[derive(Serialize, Deserialize)]
pub struct CharacterSnapshot {
    pub character: Character,
    pub at: Option<Tile>,
    pub hands: Hands,
    pub orders: Orders,
    pub plan: Plan,
    pub walker: Walker,
    pub needs: Needs,
    pub mind: Mind,
}

impl SimView<'_> {
    pub fn snapshot(self) -> Snapshot {
        let characters =
            self.resource::<Roster>().characters().map(|(id, entity)| CharacterSnapshot {
                character: self.character(id).clone(),
                at: self.resident(id).map(|resident| resident.tile),
                hands: self.part::<Hands>(entity).clone(),
                orders: self.part::<Orders>(entity).clone(),
                plan: self.part::<Plan>(entity).clone(),
                walker: *self.part(entity),
                needs: *self.part(entity),
                mind: *self.part(entity),
            });
        let FloorPlans { map, upstairs, bookcases } = FloorPlans::of(self.grid());
        Snapshot {
            ticks: self.ticks(),
            revision: self.revision(),
            adjacency: self.grid().adjacency,
            map,
            upstairs,
            furniture: self.furniture().chain(bookcases).collect(),
            characters: characters.collect(),
            items: self.items().map(|item| (self.item(item).clone(), self.place(item))).collect(),
            history: self.resource::<History>().clone(),
            life: Life::of(self),
            freed: self.resource::<Freed>().clone(),
            markings: self.resource::<Markings>().clone(),
            changed: self.resource::<TileMap>().changed.clone(),
            planning: self.resource::<Planning>().clone(),
            rush: self.resource::<Rush>().clone(),
        }
    }
}

impl Snapshot {
    pub fn checksum(&self) -> String {
        digest(&serde_json::to_vec(self).expect("a snapshot has no maps, which alone can fail"))
    }
}
