//! The places that students go between, read off a level's furniture and books.

use super::mode::MODE;
use crate::{
    formats::level::LevelKeys,
    grid::Tile,
    sim::{Design, Piece, SimView},
};

/// It has no keys of its own, but its furniture must be complete.
pub const LEVEL_KEYS: LevelKeys = LevelKeys {
    keys: &[],
    read: |file, builder| {
        let (sim, mode) = (builder.view(), file.common.mode.as_ref());
        let mode = mode.filter(|mode| *mode.get_ref() == MODE);
        mode.map_or(Ok(()), |mode| file.checked(mode, |_| Layout::of(sim).check(sim)))
    },
    write: |_| Default::default(),
};

const DOOR: &str = "doormat";
const DESK: &str = "counter";

/// No command of the mode can change it.
#[derive(Clone, Debug, Default)]
pub struct Layout {
    pub doors: Vec<Tile>,
    pub desks: Vec<Tile>,
    /// Each colour of book, with the tiles on which one lies. They never run out.
    pub stacks: Vec<(Design, Vec<Tile>)>,
}

impl Layout {
    pub fn of(sim: SimView) -> Self {
        let tiles_of = |id: &str| {
            sim.furniture().filter(|piece| piece.kind.id == id).flat_map(Piece::tiles).collect()
        };
        let stack = |book: Design| {
            let piles = sim.piles();
            let piles =
                piles.filter(|(_, pile)| pile.iter().any(|&item| sim.item(item).design == book));
            (book, piles.map(|(tile, _)| tile).collect::<Vec<_>>())
        };
        let stacks = Design::all().filter(|design| design.kind.shelved).map(stack);
        Self {
            doors: tiles_of(DOOR),
            desks: tiles_of(DESK),
            stacks: stacks.filter(|(_, tiles)| !tiles.is_empty()).collect(),
        }
    }

    pub fn check(&self, sim: SimView) -> Result<(), String> {
        let grid = sim.grid();
        let faults = [
            (grid.floors() > 1 || grid.is_large(), "has one floor of at most 128 x 128 tiles"),
            (sim.is_alive(), "has no free will and no goals"),
            (self.doors.is_empty(), "needs a doormat, where students come in"),
            (self.doors.iter().any(|&door| !grid.is_walkable(door)), "has nothing on a doormat"),
            (self.desks.is_empty(), "needs a counter, where books are delivered"),
            (self.stacks.is_empty(), "needs a book to fetch"),
        ];
        match faults.into_iter().find(|&(is_so, _)| is_so) {
            Some((_, fault)) => Err(format!("a Rush Hour level {fault}")),
            None => Ok(()),
        }
    }
}

pub fn has_door(sim: SimView, tile: Tile) -> bool {
    sim.top_piece(tile).is_some_and(|piece| piece.kind.id == DOOR)
}
