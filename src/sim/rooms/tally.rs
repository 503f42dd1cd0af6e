//! What each tile adds to its room, and the sums of it.

use std::collections::{BTreeSet, HashMap};

use crate::sim::counting::comes_or_goes;
use crate::{
    catalogue::FurnitureKind,
    grid::{Grid, Tile},
    sim::world::{Layer, Piece, SimView},
};

/// What is so of one tile of a room's floor. It follows from the tiles around it alone.
#[derive(Clone)]
pub struct TileFacts {
    /// What lies on it, or stands beside it.
    pieces: Vec<Piece>,
    is_entrance: bool,
    has_window: bool,
    /// It is in no open square of four tiles.
    is_corridor: bool,
    is_fork: bool,
    is_dead_end: bool,
}

impl TileFacts {
    /// On `floor`, only the floor of rooms is walkable.
    pub fn of(sim: SimView, floor: &Grid, tile: Tile) -> Self {
        let is_doorway = |next| sim.grid().is_walkable(next) && !floor.is_walkable(next);
        let is_entrance =
            sim.grid().flags(tile).stairs().is_some() || tile.beside().any(is_doorway);
        let is_open = |(dx, dy)| {
            [(dx, 0), (0, dy), (dx, dy)].iter().all(|&(x, y)| floor.is_walkable(tile.shifted(x, y)))
        };
        let is_corridor = ![(1, 1), (1, -1), (-1, 1), (-1, -1)].into_iter().any(is_open);
        let ways = tile.beside().filter(|&next| floor.is_walkable(next)).count();
        let solids = || tile.beside().filter(|&next| !sim.grid().is_walkable(next));
        let standing = solids().filter_map(|next| sim.piece_in(next, Layer::Standing));
        Self {
            pieces: standing.chain(sim.piece_in(tile, Layer::Flat)).collect(),
            is_entrance,
            has_window: solids().any(|next| sim.has_window(next)),
            is_corridor,
            is_fork: is_corridor && ways > 2,
            is_dead_end: ways == 1 && !is_entrance,
        }
    }
}

#[derive(Debug, Default, PartialEq)]
pub struct Tally {
    pub tiles: usize,
    /// The tiles that are next to a doorway, or are stairs.
    pub entrances: BTreeSet<Tile>,
    pub windows: usize,
    pub corridors: usize,
    pub forks: usize,
    pub dead_ends: usize,
    /// How many pieces there are of each.
    pub kinds: HashMap<FurnitureKind, usize>,
    /// How many of its tiles touch each piece.
    touches: HashMap<Piece, usize>,
}

impl Tally {
    /// Counts a tile in with a `change` of 1, or out with -1.
    pub fn count(&mut self, tile: Tile, facts: &TileFacts, change: isize) {
        let sums = [
            (&mut self.tiles, true),
            (&mut self.windows, facts.has_window),
            (&mut self.corridors, facts.is_corridor),
            (&mut self.forks, facts.is_fork),
            (&mut self.dead_ends, facts.is_dead_end),
        ];
        for (sum, _) in sums.into_iter().filter(|&(_, counts)| counts) {
            *sum = sum.saturating_add_signed(change);
        }
        if facts.is_entrance && change > 0 {
            self.entrances.insert(tile);
        } else {
            self.entrances.remove(&tile);
        }
        for &piece in &facts.pieces {
            if comes_or_goes(&mut self.touches, piece, change) {
                comes_or_goes(&mut self.kinds, piece.kind, change);
            }
        }
    }
}
