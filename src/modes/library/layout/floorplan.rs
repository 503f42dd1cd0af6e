//! What a layout comes to: its desks, seats and shelves, the ways between them, and its noise.

use std::collections::HashSet;

use bevy::ecs::prelude::*;

use super::{counters::Counter, wafting::Waft};
use crate::{
    grid::{Flags, Grid, Tile},
    modes::library::content::fittings::{Cafe, Fitting, Purpose},
    path::{BreadthFirst, MendedScent},
    sim::Piece,
};

/// What a screen, a sign or a carrel takes from the noise round it.
const HUSH: u8 = 4;
const PARTY_NOISE: u8 = 12;
/// Of desks, and of cafés. Each has a scent of its own.
const MOST_COUNTERS: usize = 200;

/// It follows from the map and the furniture, so it is never saved, and can be made for a layout
/// that is only supposed.
#[derive(Resource)]
pub struct Floorplan {
    pub grid: Grid,
    pub entrances: Vec<Tile>,
    pub desks: Vec<Counter>,
    /// With what each adds to a scholar's satisfaction.
    pub seats: Vec<(Tile, i32)>,
    pub cafes: Vec<(Counter, Cafe)>,
    /// Those that can be reached from a door, nearest a desk first.
    pub shelves: Vec<Tile>,
    pub way_out: MendedScent,
    pub to_desks: MendedScent,
    pub smell: Waft,
    /// The day place and the night place of each rolling bookcase that has room, and can be got to.
    pub rollers: Vec<[Tile; 2]>,
    fittings: Vec<(Piece, &'static Fitting)>,
    noise: Waft,
    /// The same without school parties.
    fixed_noise: Waft,
    /// For each cell, a bit for each purpose that reaches it.
    reached: Vec<u32>,
}

impl Floorplan {
    /// The first door, or any floor if there is none.
    pub fn arrival_tile(&self) -> Option<Tile> {
        self.entrances
            .first()
            .copied()
            .or_else(|| self.grid.tiles().find(|&it| self.grid.is_walkable(it)))
    }

    pub fn of(grid: Grid, furniture: impl Iterator<Item = Piece>, din: &[Tile]) -> Self {
        let fittings = Vec::from_iter(furniture.filter_map(|it| Some((it, Fitting::of(it.kind)?))));
        let scratch = &mut BreadthFirst::default();
        let is_entrance = |(piece, fitting): &&(Piece, &Fitting)| {
            fitting.purpose == Some(Purpose::Entrance) && grid.is_walkable(piece.at)
        };
        let entrances =
            Vec::from_iter(fittings.iter().filter(is_entrance).map(|(piece, _)| piece.at));
        let way_out = MendedScent::spread(&grid, entrances.clone(), scratch);
        let is_open = |tile: &Tile| steps_to(&grid, &way_out, *tile).is_some();
        let usable = Vec::from_iter(
            fittings.iter().filter_map(|&(piece, it)| Some((piece.tiles().find(is_open)?, it))),
        );
        let desks = usable.iter().filter(|(_, it)| it.counters > 0).take(MOST_COUNTERS);
        let mut desks = Vec::from_iter(desks.map(|&(tile, it)| Counter::new(tile, it.counters)));
        let mut taken = HashSet::from_iter(entrances.iter().copied());
        desks.iter_mut().for_each(|desk| desk.rope_off(&grid, &way_out, &mut taken));
        let to_desks = MendedScent::spread(
            &grid,
            desks.iter().flat_map(|it| grid.tiles_reaching(it.tile)),
            scratch,
        );
        let mut shelves = Vec::from_iter(grid.bookcases().filter(is_open));
        shelves.sort_by_cached_key(|&it| {
            (steps_to(&grid, &to_desks, it), steps_to(&grid, &way_out, it))
        });
        let cafes = usable
            .iter()
            .filter_map(|&(tile, it)| Some((Counter::new(tile, it.cafe?.serves), it.cafe?)));
        let cafes = Vec::from_iter(cafes.take(MOST_COUNTERS));
        let mut reached = vec![0; grid.cell_count()];
        for (piece, fitting) in fittings.iter().filter(|(_, fitting)| fitting.reach > 0) {
            let bit = fitting.purpose.map_or(0, |purpose| 1 << purpose as u32);
            piece
                .rect()
                .grown(fitting.reach)
                .tiles()
                .filter_map(|it| grid.cell(it))
                .for_each(|cell| reached[cell] |= bit);
        }
        let mut rollers = Vec::<[Tile; 2]>::new();
        for (piece, _) in fittings
            .iter()
            .filter(|(it, fitting)| fitting.purpose == Some(Purpose::Roller) && is_open(&it.at))
        {
            let night = piece.at.towards(piece.facing.direction());
            if grid.is_walkable(night)
                && grid.flags(night).stairs().is_none()
                && rollers.iter().all(|it| it[1] != night)
            {
                rollers.push([piece.at, night]);
            }
        }
        let mut plan = Self {
            rollers,
            fixed_noise: Waft::default(),
            seats: usable.iter().filter_map(|&(tile, it)| Some((tile, it.seat?))).collect(),
            smell: Waft::of(&grid, cafes.iter().map(|(it, cafe)| (it.tile, cafe.smell))),
            noise: Waft::default(),
            entrances,
            desks,
            cafes,
            shelves,
            way_out,
            to_desks,
            fittings,
            reached,
            grid,
        };
        plan.hear(&[]);
        plan.fixed_noise = plan.noise.clone();
        if !din.is_empty() {
            plan.hear(din);
        }
        plan
    }

    /// Spreads the noise again, with school parties on these tiles.
    pub fn hear(&mut self, din: &[Tile]) {
        let fixed =
            self.fittings.iter().flat_map(|(piece, it)| piece.tiles().map(|tile| (tile, it.noise)));
        let sources = fixed
            .filter(|&(_, noise)| noise > 0)
            .chain(din.iter().map(|&tile| (tile, PARTY_NOISE)));
        self.noise = Waft::of(&self.grid, sources);
    }

    /// A tile is quiet at 0.
    pub fn noise_at(&self, tile: Tile) -> u8 {
        self.noise
            .at(&self.grid, tile)
            .saturating_sub(HUSH * u8::from(self.is_near(Purpose::Hush, tile)))
    }

    /// On its loudest side.
    pub fn noise_at_seat(&self, seat: Tile) -> u8 {
        self.grid.tiles_reaching(seat).map(|stand| self.noise_at(stand)).max().unwrap_or(0)
    }

    pub fn is_quiet_but_for_parties(&self, seat: Tile) -> bool {
        let hush = |tile| HUSH * u8::from(self.is_near(Purpose::Hush, tile));
        self.grid
            .tiles_reaching(seat)
            .all(|stand| self.fixed_noise.at(&self.grid, stand) <= hush(stand))
    }

    pub fn is_near(&self, purpose: Purpose, tile: Tile) -> bool {
        self.grid.cell(tile).is_some_and(|cell| self.reached[cell] & 1 << purpose as u32 != 0)
    }

    /// The pieces with this purpose that can be reached from a door.
    pub fn places_for(&self, purpose: Purpose) -> impl Iterator<Item = Tile> {
        self.fitted(purpose)
            .map(|piece| piece.at)
            .filter(|&tile| self.steps_from_door(tile).is_some())
    }

    pub fn fitted(&self, purpose: Purpose) -> impl Iterator<Item = Piece> {
        self.fittings
            .iter()
            .filter(move |(_, it)| it.purpose == Some(purpose))
            .map(|&(piece, _)| piece)
    }

    /// With the steps that picking each takes.
    pub fn locks(&self) -> impl Iterator<Item = (Tile, u32)> {
        self.fittings
            .iter()
            .filter(|(_, it)| it.lock > 0)
            .map(|(piece, it)| (piece.at, it.lock.into()))
    }

    /// A day, of those who come with the furniture.
    pub fn wages(&self) -> u64 {
        self.fittings.iter().map(|(_, it)| u64::from(it.wage)).sum()
    }

    pub fn desk_at(&self, tile: Tile) -> Option<&Counter> {
        self.desks.iter().find(|desk| desk.tile == tile)
    }

    pub fn steps_from_desk(&self, tile: Tile) -> Option<u32> {
        steps_to(&self.grid, &self.to_desks, tile)
    }

    pub fn steps_from_door(&self, tile: Tile) -> Option<u32> {
        steps_to(&self.grid, &self.way_out, tile)
    }

    pub fn shelves_beside(&self, tile: Tile) -> impl Iterator<Item = Tile> {
        tile.beside().filter(|&it| self.grid.flags(it).contains(Flags::BOOKCASE))
    }

    /// A browser's way, backwards, from the shelf to a door. It is as short as any, and keeps to
    /// the bookcases where it has the choice.
    pub fn stroll_from(&self, shelf: Tile) -> impl Iterator<Item = Tile> {
        std::iter::successors(nearest_stand(&self.grid, &self.way_out, shelf), |&here| {
            steps_down(&self.grid, &self.way_out, here)
                .max_by_key(|&it| self.shelves_beside(it).count())
        })
    }
}

/// The steps from this tile that lead down the scent.
pub fn steps_down(grid: &Grid, scent: &MendedScent, from: Tile) -> impl Iterator<Item = Tile> {
    let (left, cell) = (scent.steps(grid, from), grid.cell(from));
    let onward = cell.into_iter().flat_map(|cell| grid.steps_from(cell));
    onward.map(move |(way, _)| from.towards(way)).filter(move |&to| scent.steps(grid, to) < left)
}

/// Of the tiles from which this one can be reached, the furthest down the scent.
pub fn nearest_stand(grid: &Grid, scent: &MendedScent, tile: Tile) -> Option<Tile> {
    let stands = grid.tiles_reaching(tile).filter_map(|it| Some((scent.steps(grid, it)?, it)));
    stands.min().map(|(_, stand)| stand)
}

/// To within reach of the tile.
pub fn steps_to(grid: &Grid, scent: &MendedScent, tile: Tile) -> Option<u32> {
    grid.tiles_reaching(tile).filter_map(|stand| scent.steps(grid, stand)).min()
}
