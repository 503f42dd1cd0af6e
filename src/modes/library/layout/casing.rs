//! The library as a thief finds it, and his quickest way through.

use std::{cmp::Reverse, collections::BinaryHeap};

use fnv::FnvHashMap;

use super::floorplan::{Floorplan, nearest_stand};
use crate::{
    grid::{Flags, Grid, Tile},
    modes::library::content::{
        balance::Balance,
        fittings::Purpose,
        thief::{Capture, Heist, How, Move, PACE, Prowl, Thief, night_ticks},
    },
    path::{BreadthFirst, MendedScent},
    sim::ItemId,
};

/// In tiles. The second of a pair comes in at least this far from the first, if he can.
const ANOTHER_SIDE: u32 = 8;
/// Each is a search of the whole floor.
const MOST_WARDENS: usize = 8;

pub struct NightPlan {
    /// With the rolling bookcases in their night places.
    grid: Grid,
    /// The steps that picking each takes.
    locks: FnvHashMap<Tile, u32>,
    /// Each door or window, with the tile inside it.
    ways_in: Vec<[Tile; 2]>,
    wardens: Vec<Tile>,
}

impl NightPlan {
    pub fn of(
        plan: &Floorplan,
        windows: impl IntoIterator<Item = Tile>,
        has_pushers: bool,
    ) -> Self {
        let mut grid = plan.grid.clone();
        for &[day, night] in plan.rollers.iter().filter(|_| has_pushers) {
            grid.set(day, grid.flags(day) - Flags::FURNITURE);
            grid.set(night, grid.flags(night) | Flags::FURNITURE);
        }
        let inside = |window: Tile| {
            Some([window, window.beside().find(|&it| !grid.flags(it).contains(Flags::WALL))?])
        };
        let windows = windows.into_iter().filter(|it| it.floor == 0).filter_map(inside);
        let doors = plan.fitted(Purpose::Entrance).map(|piece| [piece.at; 2]);
        Self {
            ways_in: doors.chain(windows).collect(),
            locks: plan.locks().collect(),
            wardens: plan.fitted(Purpose::Warden).map(|it| it.at).take(MOST_WARDENS).collect(),
            grid,
        }
    }

    /// Nothing if walls shut the book off from every door and window.
    pub fn heist(&self, thief: Thief, book: ItemId, case: Tile) -> Option<Heist> {
        let first = self.prowl(thief, case, &self.ways_in)?;
        let second = first.moves.first().filter(|_| thief == Thief::Pair).map(|entry| {
            let far =
                self.ways_in.iter().copied().filter(|[_, it]| it.apart(entry.to) >= ANOTHER_SIDE);
            self.prowl(thief, case, &Vec::from_iter(far)).unwrap_or_else(|| first.clone())
        });
        let mut prowls = Vec::from_iter([first].into_iter().chain(second));
        let mut wardens = self.wardens.clone();
        for prowl in &mut prowls {
            prowl.capture = wardens
                .iter()
                .filter_map(|&chair| self.capture(chair, prowl))
                .min_by_key(|it| it.at);
            wardens.retain(|&chair| prowl.capture.as_ref().is_none_or(|it| it.chair != chair));
        }
        Some(Heist { thief, book, case, prowls })
    }

    /// The quickest way in, and then the quickest out, on which the locks that he has picked are open.
    fn prowl(&self, thief: Thief, case: Tile, ways: &[[Tile; 2]]) -> Option<Prowl> {
        let mut locks =
            if thief == Thief::Locksmith { FnvHashMap::default() } else { self.locks.clone() };
        let sill = |[way, inside]: [Tile; 2]| {
            if way == inside { 0 } else { u32::from(Balance::get().window) * PACE }
        };
        let starts =
            ways.iter().map(|&it| (it[1], sill(it) + self.move_onto(thief, &locks, it[1]).0));
        let stands = self.grid.tiles_reaching(case).chain(case.beside()).map(|it| (it, 0));
        let inward = self.quickest(thief, &locks, starts.collect(), stands.collect())?;
        let (first, last) = (*inward.first()?, *inward.last()?);
        inward.iter().for_each(|it| _ = locks.remove(&it.to));
        let exits = ways.iter().map(|&it| (it[1], sill(it)));
        let mut outward =
            self.quickest(thief, &locks, vec![(last.to, last.ends + PACE)], exits.collect())?;
        outward.first_mut()?.how = How::Take;
        let end = *outward.last()?;
        let way_at = |inside: Tile| {
            ways.iter().copied().filter(|it| it[1] == inside).min_by_key(|&it| sill(it))
        };
        let (entry, exit) = (way_at(first.to)?, way_at(end.to)?);
        let slip = |to, ends| [Move { to, how: How::Slip, ends }];
        let moves = [
            &slip(entry[0], sill(entry))[..],
            &inward,
            &outward,
            &slip(exit[0], end.ends + sill(exit)),
        ];
        Some(Prowl { moves: moves.concat(), capture: None })
    }

    /// With its ticks.
    fn move_onto(&self, thief: Thief, locks: &FnvHashMap<Tile, u32>, tile: Tile) -> (u32, How) {
        let floor = self.grid.flags(tile);
        match locks.get(&tile) {
            _ if !floor.is_walkable() => (u32::from(Balance::get().climb) * PACE, How::Climb),
            Some(steps) => (steps * PACE + thief.step_ticks(floor), How::Pick),
            None => (thief.step_ticks(floor), How::Walk),
        }
    }

    /// Dijkstra's search. Each start comes with the time by then, and each end with the time that it adds.
    fn quickest(
        &self,
        thief: Thief,
        locks: &FnvHashMap<Tile, u32>,
        starts: Vec<(Tile, u32)>,
        ends: Vec<(Tile, u32)>,
    ) -> Option<Vec<Move>> {
        let grid = &self.grid;
        let mut reached: Vec<Option<(u32, usize)>> = vec![None; grid.cell_count()];
        let starts = starts
            .into_iter()
            .filter_map(|(tile, time)| grid.cell(tile).map(|it| Reverse((time, 0, it, it))));
        let mut frontier = BinaryHeap::from_iter(starts);
        let mut best_offers = vec![(u32::MAX, u32::MAX, usize::MAX); grid.cell_count()];
        // Of equal ways he takes the one with the fewest diagonals, which looks the more purposeful.
        while let Some(Reverse((time, diagonals, cell, from))) = frontier.pop() {
            if reached[cell].is_some() {
                continue;
            }
            reached[cell] = Some((time, from));
            let here = grid.tile(cell);
            let is_climbable =
                |it: &Tile| !grid.is_walkable(*it) && !grid.flags(*it).contains(Flags::WALL);
            let climbs =
                here.beside().filter(is_climbable).filter_map(|it| Some((false, grid.cell(it)?)));
            let steps = grid.steps_from(cell).map(|(way, it)| (way.is_diagonal(), it));
            for (is_diagonal, next) in steps.chain(climbs).filter(|&(_, it)| reached[it].is_none())
            {
                let then = time.saturating_add(self.move_onto(thief, locks, grid.tile(next)).0);
                let offer = (then, diagonals + u32::from(is_diagonal), cell);
                if offer < best_offers[next] {
                    best_offers[next] = offer;
                    frontier.push(Reverse((offer.0, offer.1, next, cell)));
                }
            }
        }
        let ends = ends.into_iter().filter_map(|(tile, more)| {
            Some((reached[grid.cell(tile)?]?.0 + more, grid.cell(tile)?))
        });
        let back = |&cell: &usize| Some(reached[cell]?.1).filter(|&from| from != cell);
        let cells = Vec::from_iter(std::iter::successors(Some(ends.min()?.1), back));
        let moves = cells.into_iter().rev().map(|cell| {
            let to = grid.tile(cell);
            Some(Move { to, how: self.move_onto(thief, locks, to).1, ends: reached[cell]?.0 })
        });
        moves.collect()
    }

    /// She wakes when the book is lifted, has the keys, and makes for the first place where she can head him off.
    fn capture(&self, chair: Tile, prowl: &Prowl) -> Option<Capture> {
        let (grid, sets_off) =
            (&self.grid, prowl.takes_at() + u32::from(Balance::get().waking) * PACE);
        let scent =
            MendedScent::spread(grid, grid.tiles_reaching(chair), &mut BreadthFirst::default());
        let mut moves =
            prowl.moves.iter().filter(|it| it.how != How::Slip && it.ends < night_ticks());
        moves.find_map(|&Move { to, ends, .. }| {
            let stand = nearest_stand(grid, &scent, to)?;
            (sets_off + (scent.steps(grid, stand)? + 1) * PACE <= ends).then(|| {
                let mut way = Vec::from_iter(scent.downhill(grid, stand).chain([chair]));
                way.reverse();
                Capture { chair, way, sets_off, at: ends }
            })
        })
    }
}
