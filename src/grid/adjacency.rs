//! The one rule that walking, reaching and searching share.

use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

use super::{Direction, Grid, Tile, Ways};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Adjacency {
    pub moves: Moves,
    pub corners: Corners,
}

impl Adjacency {
    /// The tiles beside a step that must be walkable for it, as directions from its start.
    #[inline]
    pub fn clearance(self, direction: Direction) -> Option<[Direction; 2]> {
        direction.sides().filter(|_| self.corners == Corners::Block)
    }

    /// The steps out of a tile that has these walkable neighbours.
    #[inline]
    pub fn steps(self, open: Ways) -> Ways {
        match (self.moves, self.corners) {
            (Moves::Four, _) => open & Ways::STRAIGHT,
            (Moves::Eight, Corners::Block) => open & (Ways::STRAIGHT | open.flanked()),
            (Moves::Eight, Corners::Cut) => open,
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Moves {
    Four = 4,
    #[default]
    Eight = 8,
}

impl FromStr for Moves {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        match text {
            "4" => Ok(Self::Four),
            "8" => Ok(Self::Eight),
            _ => Err(format!("moves is 4 or 8, not {text:?}")),
        }
    }
}

impl fmt::Display for Moves {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", *self as u8)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Corners {
    /// Keeps walkers from slipping through a diagonal row of bookcases.
    #[default]
    Block,
    Cut,
}

impl FromStr for Corners {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        match text.to_lowercase().as_str() {
            "block" => Ok(Self::Block),
            "cut" => Ok(Self::Cut),
            _ => Err(format!("corners is \"block\" or \"cut\", not {text:?}")),
        }
    }
}

impl Grid {
    /// The walkable cells one step from `cell`, in tie order, which has stairs last. `cell`
    /// itself may be solid, and then these are the cells that can reach it.
    #[inline]
    pub fn steps_from(&self, cell: usize) -> impl Iterator<Item = (Direction, usize)> {
        self.steps_across(cell).chain(self.stair_step(cell))
    }

    /// Those of [`Self::steps_from`] that stay on the floor.
    #[inline]
    pub fn steps_across(&self, cell: usize) -> impl Iterator<Item = (Direction, usize)> {
        let ways = self.adjacency.steps(self.open[cell]);
        ways.map(move |way| (way, cell.wrapping_add_signed(self.cell_offset(way))))
    }

    /// The walkable neighbours of `cell`, whether or not a step may go to them.
    #[inline]
    pub fn open_around(&self, cell: usize) -> Ways {
        self.open[cell]
    }

    /// Where someone can stand to handle what is on `tile`.
    pub fn tiles_reaching(&self, tile: Tile) -> impl Iterator<Item = Tile> {
        let around = self.cell(tile).into_iter().flat_map(|cell| self.steps_from(cell));
        let on_it = self.is_walkable(tile).then_some(tile);
        on_it.into_iter().chain(around.map(move |(direction, _)| tile.towards(direction)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn reaching(grid: &Grid, x: i32, y: i32) -> String {
        let tiles = grid.tiles_reaching(Tile::new(x, y));
        tiles.map(|tile| format!("{tile} ")).collect()
    }

    #[test]
    fn a_diagonal_needs_both_tiles_beside_it() {
        assert_eq!(reaching(&Grid::drawn(".. .."), 0, 0), "0,0 1,0 0,1 1,1 ");
        assert_eq!(reaching(&Grid::drawn(".B .."), 0, 0), "0,0 0,1 ");
    }

    #[test]
    fn a_bookcase_is_reached_from_beside_it_but_not_stood_on() {
        assert_eq!(reaching(&Grid::drawn("BBB ..."), 1, 0), "1,1 ");
    }

    #[test]
    fn a_level_may_cut_corners_or_forbid_diagonals() {
        let mut grid = Grid::drawn(".B B.");
        grid.adjacency.corners = Corners::Cut;
        assert_eq!(reaching(&grid, 0, 0), "0,0 1,1 ");
        grid.adjacency.moves = Moves::Four;
        assert_eq!(reaching(&grid, 0, 0), "0,0 ");
    }
}
