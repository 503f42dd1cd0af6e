//! Who is near a piece, so that thousands of edits in one tick need not each look at everyone.

use std::{collections::BTreeSet, sync::OnceLock};

use bevy::ecs::prelude::*;

use super::{
    furniture::Piece,
    ids::CharacterId,
    view::{Resident, SimView},
};
use crate::grid::{Size, Tile};

/// Made when it is first wanted, and kept up to date from then on.
#[derive(Resource, Default)]
pub struct Occupancy(OnceLock<BTreeSet<(Tile, CharacterId)>>);

impl Occupancy {
    pub fn enter(&mut self, who: CharacterId, tile: Tile) {
        if let Some(places) = self.0.get_mut() {
            places.insert((tile, who));
        }
    }

    pub fn leave(&mut self, who: CharacterId, tile: Tile) {
        if let Some(places) = self.0.get_mut() {
            places.remove(&(tile, who));
        }
    }
}

impl<'w> SimView<'w> {
    fn places(self) -> &'w BTreeSet<(Tile, CharacterId)> {
        let everyone = || self.residents().map(|who| (who.tile, who.id)).collect();
        self.resource::<Occupancy>().0.get_or_init(everyone)
    }

    /// Everyone from the first tile to the last, in reading order.
    pub fn standing_between(
        self,
        first: Tile,
        last: Tile,
    ) -> impl Iterator<Item = (Tile, CharacterId)> {
        self.places().range((first, CharacterId(0))..=(last, CharacterId(u32::MAX))).copied()
    }

    /// In the roster's order, all who are under the piece or a step from it, and perhaps others.
    pub fn residents_near(self, piece: Piece) -> impl Iterator<Item = Resident<'w>> {
        let places = self.places();
        let Size { width, height } = piece.size();
        let rows = (-1..=height).flat_map(|dy| {
            let [left, past_right] = [-1, width + 1].map(|dx| piece.at.shifted(dx, dy));
            places.range((left, CharacterId(0))..(past_right, CharacterId(0)))
        });
        let mut near: Vec<_> = rows.map(|&(_, who)| who).collect();
        near.sort();
        near.into_iter().filter_map(move |who| self.resident(who))
    }
}
