//! The places that students go between, read off a level's furniture and books.

use crate::{
    grid::Tile,
    sim::{Design, Piece, SimView},
};

const DOOR: &str = "doormat";
const DESK: &str = "counter";

/// No command of the mode can change it.
#[derive(Clone, Debug, Default)]
pub struct Library {
    pub doors: Vec<Tile>,
    pub desks: Vec<Tile>,
    /// Each colour of book, with the tiles on which one lies. They never run out.
    pub stacks: Vec<(Design, Vec<Tile>)>,
}

impl SimView<'_> {
    pub fn library(self) -> Library {
        let tiles_of = |id: &str| {
            self.furniture().filter(|piece| piece.kind.id == id).flat_map(Piece::tiles).collect()
        };
        let stack = |book: Design| {
            let piles = self.piles();
            let piles =
                piles.filter(|(_, pile)| pile.iter().any(|&item| self.item(item).design == book));
            (book, piles.map(|(tile, _)| tile).collect::<Vec<_>>())
        };
        let stacks = Design::all().filter(|design| design.kind.shelved).map(stack);
        Library {
            doors: tiles_of(DOOR),
            desks: tiles_of(DESK),
            stacks: stacks.filter(|(_, tiles)| !tiles.is_empty()).collect(),
        }
    }

    pub(super) fn has_door(self, tile: Tile) -> bool {
        self.top_piece(tile).is_some_and(|piece| piece.kind.id == DOOR)
    }
}
