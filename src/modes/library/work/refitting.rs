//! Keeping the library in step with edits.

use fnv::FnvHashSet;

use super::shift::Shift;
use crate::{
    grid::{Flags, Tile},
    modes::library::{content::fittings::price_of, layout::floorplan::Floorplan},
    sim::{Piece, Place, SimView, move_item},
};

impl Shift<'_> {
    /// A bookcase or a case takes its label, and its books that are out, along with it.
    pub fn follow_moves(&mut self, moves: &[[Piece; 2]]) {
        let collection = &mut self.library.collection;
        let solid = moves.iter().filter(|[from, _]| !from.kind.walkable);
        let moved: std::collections::HashMap<Tile, Tile> =
            solid.map(|[from, to]| (from.at, to.at)).collect();
        let follow = |tile: Tile| moved.get(&tile).copied().unwrap_or(tile);
        if !moved.is_empty() {
            let (carried, stayed): (Vec<_>, Vec<_>) = std::mem::take(&mut collection.labels)
                .into_iter()
                .partition(|(it, _)| moved.contains_key(it));
            collection.labels = stayed
                .into_iter()
                .chain(carried)
                .map(|(tile, label)| (follow(tile), label))
                .collect();
            collection.rehome(|home| Some(follow(home)));
        }
    }

    pub fn note_purchases(&mut self, bought: &[Piece], moves: &[[Piece; 2]]) {
        let (new, place) = (&mut self.library.bought_today, |it: &Piece| (it.at, it.kind.walkable));
        let were_new = Vec::from_iter(moves.iter().map(|[from, _]| new.remove(&place(from))));
        for ([_, to], was_new) in moves.iter().zip(were_new) {
            _ = if was_new { new.insert(place(to)) } else { new.remove(&place(to)) };
        }
        new.extend(bought.iter().map(place));
    }

    /// Does nothing if the map is as it was.
    pub fn refit(&mut self) {
        let sim = SimView::of(self.world);
        if self.scratch.revision.replace(sim.revision()) == Some(sim.revision()) {
            return;
        }
        *self.plan = Floorplan::of(sim.grid().clone(), sim.furniture(), &self.library.din);
        self.scratch.maze_run = self.plan.maze_run();
        let pieces = sim.furniture().chain(sim.grid().bookcases().map(Piece::bookcase));
        self.scratch.value = pieces.map(|it| u64::from(price_of(it.kind))).sum();
        let lost = FnvHashSet::from_iter(
            self.library.collection.homes().filter(|&home| !self.is_shelf(home)),
        );
        if !lost.is_empty() {
            self.library.collection.rehome(|home| Some(home).filter(|it| !lost.contains(it)));
        }
        let grid = &self.plan.grid;
        self.library
            .collection
            .labels
            .retain(|&tile, _| grid.flags(tile).contains(Flags::BOOKCASE));
        self.library.litter.retain(|&tile| grid.is_walkable(tile));

        self.sync_staff();
        self.make_way();
        self.clear_books_away();
        self.forecast_raid();
    }

    /// Books that are built on go to the door, or to any floor if there is none.
    fn clear_books_away(&mut self) -> Option<()> {
        let (sim, grid) = (self.sim(), &self.plan.grid);
        let is_buried = |tile| {
            !grid.is_walkable(tile)
                && !grid.flags(tile).contains(Flags::BOOKCASE)
                && sim.check_item_may_lie(tile).is_err()
        };
        let buried = Vec::from_iter(
            sim.piles().filter(|&(tile, _)| is_buried(tile)).flat_map(|(_, pile)| pile).copied(),
        );
        let door = self.plan.arrival_tile()?;
        buried.into_iter().for_each(|copy| move_item(self.world, copy, Place::On(door)));
        Some(())
    }

    /// Visitors never stop anyone building. One who is built on steps aside, or else out by the door.
    fn make_way(&mut self) {
        let mut visitors = std::mem::take(&mut self.library.visitors);
        visitors.retain_mut(|visitor| {
            let grid = &self.plan.grid;
            visitor
                .stride
                .take_if(|stride| !grid.is_walkable(stride.to) || !grid.is_walkable(visitor.tile));
            let stands = grid.tiles_reaching(visitor.tile);
            let stand = stands.min_by_key(|&it| {
                (it != visitor.tile, self.plan.way_out.steps(grid, it).is_none())
            });
            match stand {
                Some(stand) => visitor.tile = stand,
                None => {
                    self.withdraw_request(visitor);
                    self.settle_up(visitor);
                }
            }
            stand.is_some()
        });
        self.library.visitors = visitors;
    }
}
