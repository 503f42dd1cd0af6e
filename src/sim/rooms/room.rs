//! One room.

use std::collections::{HashSet, VecDeque};

use super::tally::Tally;
use crate::{
    catalogue::FurnitureKind,
    grid::{Grid, Tile},
    limits,
    sim::world::SimView,
};

/// Less than this is only a corner behind the furniture.
const LEAST_TILES: usize = 4;

#[derive(Clone, Copy)]
pub struct Room<'w> {
    pub(super) tally: &'w Tally,
    floor: &'w Grid,
    /// A piece that is only supposed to stand in it.
    extra: Option<FurnitureKind>,
}

impl<'w> SimView<'w> {
    /// Floor that runs on past [`limits::EDITED_TILES`] is open ground, and no room.
    pub fn room_at(self, tile: Tile) -> Option<Room<'w>> {
        let index = self.room_index();
        let tally = index.tally_at(tile)?;
        let is_room = (LEAST_TILES..=limits::EDITED_TILES).contains(&tally.tiles);
        is_room.then_some(Room { tally, floor: &index.floor, extra: None })
    }
}

impl Room<'_> {
    /// As it would be with one more piece, if that closed nothing off.
    pub fn with(self, kind: FurnitureKind) -> Self {
        Self { extra: Some(kind), ..self }
    }

    /// Each kind that lies on its floor or stands beside it, with how many.
    pub fn kinds(self) -> impl Iterator<Item = (FurnitureKind, usize)> {
        let present = self
            .tally
            .kinds
            .iter()
            .map(move |(&kind, count)| (kind, count + usize::from(self.extra == Some(kind))));
        let new = self.extra.filter(|kind| !self.tally.kinds.contains_key(kind));
        present.chain(new.map(|kind| (kind, 1)))
    }

    /// The steps to the tile that is furthest from any entrance, counted no further than `most`.
    pub(super) fn depth(self, most: u32) -> u32 {
        let mut seen = HashSet::<Tile>::from_iter(self.tally.entrances.iter().copied());
        let mut queue = VecDeque::from_iter(seen.iter().map(|&tile| (tile, 0)));
        let mut depth = 0;
        while depth < most
            && let Some((tile, steps)) = queue.pop_front()
        {
            depth = steps;
            let onward = tile.beside().filter(|&it| self.floor.is_walkable(it) && seen.insert(it));
            queue.extend(onward.map(|next| (next, steps + 1)));
        }
        depth
    }
}
