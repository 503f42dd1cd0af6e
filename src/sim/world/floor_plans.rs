//! A grid as files draw it, in rows of symbols.

use super::furniture::Piece;
use crate::grid::{Flags, Grid};

pub struct FloorPlans {
    pub map: Vec<String>,
    pub upstairs: Vec<Vec<String>>,
    /// Those left out, because a symbol can show only the bookcase or the floor under it.
    pub bookcases: Vec<Piece>,
}

impl FloorPlans {
    pub fn of(grid: &Grid) -> Self {
        let mut drawable = grid.clone();
        let mut bookcases = Vec::new();
        for tile in grid.tiles() {
            let flags = grid.flags(tile);
            if flags.contains(Flags::BOOKCASE) && flags != Flags::BOOKCASE {
                drawable.set(tile, flags - Flags::BOOKCASE);
                bookcases.push(Piece::bookcase(tile));
            }
        }
        let mut rows = drawable.rows();
        let mut next_floor = || rows.by_ref().take(grid.size().height as usize).collect();
        let map = next_floor();
        Self { map, upstairs: (1..grid.floors()).map(|_| next_floor()).collect(), bookcases }
    }
}
