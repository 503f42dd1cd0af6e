//! Who is near a piece, so that thousands of edits in one tick need not each look at everyone.

use std::{
    collections::BTreeSet,
    sync::{
        OnceLock,
        atomic::{AtomicUsize, Ordering},
    },
};

use bevy::ecs::prelude::*;

use super::{
    Position,
    furniture::Piece,
    ids::CharacterId,
    view::{Resident, SimView},
};
use crate::grid::Tile;

/// So many looks at everyone cost about as much as making the index.
const LOOKS_A_TICK: usize = 16;
/// So that a small game does not make its index again every few steps.
const LEAST_STEPS_KEPT: usize = 1000;

/// The index is made when it is wanted, and kept up until that has cost as much as making it did.
#[derive(Resource, Default)]
pub struct Occupancy {
    index: OnceLock<BTreeSet<(Tile, CharacterId)>>,
    /// Taken since the index was made.
    steps: usize,
    /// Made in this tick, for want of an index.
    looks: AtomicUsize,
}

impl Occupancy {
    pub fn enter(&mut self, who: CharacterId, tile: Tile) {
        if let Some(places) = self.index.get_mut() {
            places.insert((tile, who));
        }
    }

    pub fn leave(&mut self, who: CharacterId, tile: Tile) {
        if let Some(places) = self.index.get_mut() {
            places.remove(&(tile, who));
        }
    }

    /// Call it each tick, with the steps that ended in it.
    pub fn age(&mut self, steps: usize) {
        *self.looks.get_mut() = 0;
        self.steps += steps;
        if self.index.get().is_none_or(|it| self.steps > it.len().max(LEAST_STEPS_KEPT)) {
            *self = Self::default();
        }
    }
}

impl<'w> SimView<'w> {
    /// In no fixed order.
    fn each_place(self, mut see: impl FnMut(Tile, CharacterId)) {
        if let Some(mut everyone) = self.world().try_query::<(&Position, &CharacterId)>() {
            everyone.iter(self.world()).for_each(|(here, &who)| see(here.0, who));
        }
    }

    fn places(self) -> &'w BTreeSet<(Tile, CharacterId)> {
        self.resource::<Occupancy>().index.get_or_init(|| {
            let mut places = Vec::new();
            self.each_place(|tile, who| places.push((tile, who)));
            places.into_iter().collect()
        })
    }

    /// Everyone from the first tile to the last, in reading order.
    pub fn standing_between(
        self,
        first: Tile,
        last: Tile,
    ) -> impl Iterator<Item = (Tile, CharacterId)> {
        self.places().range((first, CharacterId(0))..=(last, CharacterId(u32::MAX))).copied()
    }

    /// In the roster's order, all who are under the piece or a step from it.
    pub fn residents_near(self, piece: Piece) -> impl Iterator<Item = Resident<'w>> {
        let Occupancy { index, looks, .. } = self.resource();
        let (area, mut near) = (piece.rect().grown(1), Vec::new());
        if index.get().is_none() && looks.fetch_add(1, Ordering::Relaxed) < LOOKS_A_TICK {
            self.each_place(|tile, who| near.extend(area.contains(tile).then_some(who)));
        } else {
            let [first, last] = area.corners();
            let row = |y| self.standing_between(Tile { y, ..first }, Tile { y, ..last });
            near.extend((first.y..=last.y).flat_map(row).map(|(_, who)| who));
        }
        near.sort();
        near.into_iter().filter_map(move |who| self.resident(who))
    }
}
