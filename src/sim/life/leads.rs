//! Where to look for a way to meet a need, in a house that is too large or too full to search.

use crate::{
    catalogue::{FurnitureKind, Need},
    grid::Tile,
    sim::world::{Goal, Piles, Resident, TileMap},
};

/// In steps, for guessing how far off something is on another floor.
const A_FLOOR: u32 = 12;
const FIRST_REACH: u32 = 4;

impl Resident<'_> {
    /// The nearest free piece of each kind that meets the need, with the steps to it.
    pub(super) fn leads_to_furniture(self, need: Need) -> impl Iterator<Item = (Tile, u32)> {
        let kinds = FurnitureKind::all().filter(move |kind| kind.meets() == Some(need));
        kinds.filter_map(move |kind| self.sim.nearest_free(kind, self.next_tile()))
    }

    /// Items and people move too often to have a scent, so they go by the crow's flight.
    pub(super) fn lead_to_moving(
        self,
        need: Need,
        most: u32,
        suits: impl Fn(Tile) -> bool,
    ) -> Option<(Tile, u32)> {
        let sim = self.sim;
        match need {
            Need::Company => self.nearest(most, suits, |first, last| {
                sim.standing_between(first, last)
                    .filter(|&(_, who)| who != self.id)
                    .map(|(tile, _)| tile)
            }),
            _ => self.nearest(most, suits, |first, last| {
                let items = sim.resource::<Piles>().between(first, last);
                items
                    .filter(|&(_, item)| sim.item(item).design.kind.meets() == Some(need))
                    .map(|(tile, _)| tile)
            }),
        }
    }

    /// Looks in ever wider bands of rows, so that what is near costs little to find.
    fn nearest<I: Iterator<Item = Tile>>(
        self,
        most: u32,
        suits: impl Fn(Tile) -> bool,
        between: impl Fn(Tile, Tile) -> I,
    ) -> Option<(Tile, u32)> {
        let (map, here) = (self.sim.resource::<TileMap>(), self.next_tile());
        let (size, floors) = (map.grid.size(), map.grid.floors());
        let most = most.min(size.width.max(size.height) as u32 + A_FLOOR * floors as u32);
        let (mut searched, mut reach) = (0, FIRST_REACH.min(most));
        loop {
            let band = |floor| {
                between(
                    Tile { x: 0, y: here.y - reach as i32, floor },
                    Tile { x: size.width, y: here.y + reach as i32, floor },
                )
            };
            let flights = (0..floors)
                .flat_map(band)
                .map(|tile| (here.apart(tile) + A_FLOOR * here.floor.abs_diff(tile.floor), tile));
            let mut found =
                Vec::from_iter(flights.filter(|(steps, _)| (searched..=reach).contains(steps)));
            found.sort();
            let best = found
                .into_iter()
                .find(|&(_, tile)| suits(tile) && map.has_way(here, Goal::Reach(tile)));
            if best.is_some() || reach == most {
                return best.map(|(steps, tile)| (tile, steps));
            }
            (searched, reach) = (reach + 1, (reach * 4).min(most));
        }
    }
}
