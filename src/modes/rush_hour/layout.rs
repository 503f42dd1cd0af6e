//! The places that students go between, read off a level's furniture and books.

use std::collections::{BTreeMap, BTreeSet};

use super::round::Round;
use crate::{
    grid::{Direction, Grid, Tile},
    sim::{Design, Piece, SimView},
};

/// A floor with no more tiles than 128 x 128 may be of any shape.
const LONGEST_SIDE: i32 = 320;
const DOOR: &str = "doormat";
/// Those that the player may not move.
const FIXED_DESKS: [&str; 2] = ["counter", "front-desk"];
/// One that the player has won, and may move.
pub const SPARE_DESK: &str = "issue-desk";
pub const SIGN: &str = "one-way-sign";

#[derive(Clone, Debug, Default)]
pub struct Layout {
    pub doors: Vec<Tile>,
    pub desks: Vec<Tile>,
    pub signs: BTreeMap<Tile, Direction>,
    /// Each colour of book, with the tiles that it can be fetched from. They never run out.
    pub stacks: Vec<(Design, Vec<Tile>)>,
}

impl Layout {
    pub fn of(sim: SimView) -> Self {
        let pieces = |id: &'static str| sim.furniture().filter(move |piece| piece.kind.id == id);
        let stack = |book: Design| {
            let piles = sim.piles();
            let piles =
                piles.filter(|(_, pile)| pile.iter().any(|&item| sim.item(item).design == book));
            (book, piles.map(|(tile, _)| tile).collect::<Vec<_>>())
        };
        let stacks = Design::all().filter(|design| design.kind.shelved).map(stack);
        let mut layout = Self {
            doors: pieces(DOOR).flat_map(Piece::tiles).collect(),
            desks: FIXED_DESKS
                .into_iter()
                .flat_map(pieces)
                .chain(pieces(SPARE_DESK))
                .flat_map(Piece::tiles)
                .collect(),
            signs: pieces(SIGN).map(|it| (it.at, it.facing.direction())).collect(),
            stacks: stacks.filter(|(_, tiles)| !tiles.is_empty()).collect(),
        };
        if let Some(round) = Round::of(sim) {
            layout.lengthen_stacks(round, sim.grid());
        }
        layout
    }

    /// As it would be with one more piece, which already stands on `grid`.
    pub fn with(mut self, piece: Piece, round: &Round, grid: &Grid) -> Self {
        match &*piece.kind.id {
            SIGN => _ = self.signs.insert(piece.at, piece.facing.direction()),
            SPARE_DESK => self.desks.push(piece.at),
            _ => self.lengthen_stacks(round, grid),
        }
        self
    }

    /// In a game, a stack runs on through the bookcases that the player joins to it, side to side.
    fn lengthen_stacks(&mut self, round: &Round, grid: &Grid) {
        for (_, stack) in &mut self.stacks {
            let (mut seen, mut done) = (BTreeSet::from_iter(stack.iter().copied()), 0);
            while let Some(&tile) = stack.get(done) {
                stack.extend(
                    tile.beside().filter(|&it| round.is_added(grid, it) && seen.insert(it)),
                );
                done += 1;
            }
        }
    }

    /// The books that a bookcase of the player's would hold on this tile.
    pub fn books_beside(&self, tile: Tile) -> impl Iterator<Item = Design> {
        let stacks = self.stacks.iter();
        stacks
            .filter(move |(_, tiles)| tile.beside().any(|it| tiles.contains(&it)))
            .map(|&(book, _)| book)
    }

    /// Nobody steps onto or off a sign against its arrow.
    pub fn allows_step(&self, from: Tile, to: Tile) -> bool {
        if self.signs.is_empty() {
            return true;
        }
        let mut arrows =
            [from, to].into_iter().filter_map(|it| self.signs.get(&it)).map(|it| it.offset());
        arrows.all(|(x, y)| x * (to.x - from.x) + y * (to.y - from.y) >= 0)
    }

    pub fn check(&self, sim: SimView) -> Result<(), String> {
        let grid = sim.grid();
        let faults = [
            (
                grid.floors() > 1
                    || grid.size().width.max(grid.size().height) > LONGEST_SIDE && grid.is_large(),
                "has one floor, and its limit is 320 x 320 tiles",
            ),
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

pub fn has_sign(sim: SimView, tile: Tile) -> bool {
    sim.top_piece(tile).is_some_and(|piece| piece.kind.id == SIGN)
}
