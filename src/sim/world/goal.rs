//! Where a walk is to end.

use super::furniture::Piece;
use crate::grid::{Grid, Tile};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Goal {
    StandOn(Tile),
    /// To stand on it, in the least time.
    HurryTo(Tile),
    Reach(Tile),
    /// Within reach of any of its tiles.
    Beside(Piece),
}

impl Goal {
    /// The tiles on which the goal is met.
    pub fn tiles(self, grid: &Grid) -> Vec<Tile> {
        match self {
            Self::StandOn(tile) | Self::HurryTo(tile) => vec![tile],
            Self::Reach(tile) => grid.tiles_reaching(tile).collect(),
            Self::Beside(piece) => {
                piece.tiles().flat_map(|tile| grid.tiles_reaching(tile)).collect()
            }
        }
    }

    pub fn tile(self) -> Tile {
        let (Self::StandOn(tile)
        | Self::HurryTo(tile)
        | Self::Reach(tile)
        | Self::Beside(Piece { at: tile, .. })) = self;
        tile
    }
}
