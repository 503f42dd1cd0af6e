//! What generators work on: cells, and the doors between them.
//!
//! Cell `x,y` is tile `2x+1,2y+1`, which leaves a tile between cells for a door or a bookcase.

use crate::grid::{Direction, Size, Tile};

/// A cell's number in reading order.
pub type Cell = usize;

pub struct Lattice {
    tiles: Size,
    pub columns: usize,
    pub rows: usize,
    open_east: Vec<bool>,
    open_south: Vec<bool>,
}

impl Lattice {
    /// As many cells as fit inside the border of `tiles`, with every door shut.
    pub fn filling(tiles: Size) -> Self {
        let [columns, rows] = [tiles.width, tiles.height].map(|side| (side as usize - 1) / 2);
        let shut = vec![false; columns * rows];
        Self { tiles, columns, rows, open_east: shut.clone(), open_south: shut }
    }

    pub fn cell_count(&self) -> usize {
        self.columns * self.rows
    }

    pub fn cell(&self, column: usize, row: usize) -> Cell {
        row * self.columns + column
    }

    pub fn column_and_row(&self, cell: Cell) -> (usize, usize) {
        (cell % self.columns, cell / self.columns)
    }

    pub fn middle(&self) -> Cell {
        self.cell(self.columns / 2, self.rows / 2)
    }

    pub fn beside(&self, cell: Cell, direction: Direction) -> Option<Cell> {
        let ((column, row), (dx, dy)) = (self.column_and_row(cell), direction.offset());
        let column = column.wrapping_add_signed(dx as isize);
        let row = row.wrapping_add_signed(dy as isize);
        (column < self.columns && row < self.rows).then(|| self.cell(column, row))
    }

    pub fn neighbours(&self, cell: Cell) -> impl Iterator<Item = Cell> {
        Direction::STRAIGHT.into_iter().filter_map(move |direction| self.beside(cell, direction))
    }

    /// Opens the door between two neighbours.
    pub fn join(&mut self, a: Cell, b: Cell) {
        let is_upright = a.abs_diff(b) == self.columns;
        let doors = if is_upright { &mut self.open_south } else { &mut self.open_east };
        doors[a.min(b)] = true;
    }

    pub fn are_joined(&self, a: Cell, b: Cell) -> bool {
        let is_upright = a.abs_diff(b) == self.columns;
        (if is_upright { &self.open_south } else { &self.open_east })[a.min(b)]
    }

    pub fn is_solid(&self, tile: Tile) -> bool {
        let (x, y) = (fold(tile.x, self.tiles.width), fold(tile.y, self.tiles.height));
        if x == 0 || y == 0 {
            return true;
        }
        let cell = self.cell((x - 1) / 2, (y - 1) / 2);
        match (x % 2, y % 2) {
            (1, 1) => false,
            (0, 1) => !self.open_east[cell],
            (1, 0) => !self.open_south[cell],
            _ => true,
        }
    }
}

/// An even side has one line of tiles too many. It repeats the middle line of doors, which stands
/// bookcases back to back there and leaves the border thin and every corridor one tile wide.
fn fold(position: i32, side: i32) -> usize {
    // A side of four has no line of doors, and repeats its cells.
    let repeated = if side == 4 { 1 } else { side / 4 * 2 };
    (position - i32::from(side % 2 == 0 && position > repeated)) as usize
}
