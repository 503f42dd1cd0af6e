//! Which corners are in plain sight of a tile: every shortest way to them over open floor is
//! clear, and passes no other corner.

use crate::grid::{Adjacency, Direction, Flags, Grid, Tile, Ways};

pub fn is_corner(grid: &Grid, cell: usize) -> bool {
    let (flags, open) = (grid.flags_of_cell(cell), grid.open_around(cell));
    flags.is_walkable() && (open.flanked() & !open != Ways::NONE || flags.intersects(Flags::STAIRS))
}

/// A bit for each tile that ends a look, being solid or a corner. They are kept by rows and by
/// columns, so that a look either way covers 64 tiles at a time.
#[derive(Clone)]
pub struct Sight {
    /// For each floor, its rows and its columns.
    floors: Vec<[Lines; 2]>,
}

impl Sight {
    /// In which every tile ends a look.
    pub fn new(grid: &Grid) -> Self {
        let size = grid.size();
        let floor = [Lines::new(size.height, size.width), Lines::new(size.width, size.height)];
        Self { floors: vec![floor; grid.floors() as usize] }
    }

    pub fn set(&mut self, tile: Tile, ends_look: bool) {
        let [rows, columns] = &mut self.floors[tile.floor as usize];
        rows.set(tile.y, tile.x, ends_look);
        columns.set(tile.x, tile.y, ends_look);
    }

    pub fn bytes(&self) -> usize {
        self.floors.iter().flatten().map(|lines| size_of_val(&*lines.words)).sum()
    }

    /// Calls `see` with the cell of each corner in plain sight of a walkable tile, in a fixed order.
    pub fn look(&self, grid: &Grid, from: Tile, mut see: impl FnMut(usize)) {
        let Some(origin) = grid.cell(from) else {
            return;
        };
        let [rows, columns] = &self.floors[from.floor as usize];
        // Gives the clear tiles that way, up to `most`. What ends them is a corner if walkable.
        let scan = |Tile { x, y, .. }, cell: usize, way, most: i32, see: &mut dyn FnMut(usize)| {
            let reach = match way {
                Direction::East => rows.reach_up(y, x),
                Direction::West => rows.reach_down(y, x),
                Direction::South => columns.reach_up(x, y),
                _ => columns.reach_down(x, y),
            };
            let end = cell.wrapping_add_signed(grid.cell_offset(way) * reach as isize);
            if reach <= most && grid.flags_of_cell(end).is_walkable() {
                see(end);
            }
            most.min(reach - 1)
        };
        let clear = Direction::STRAIGHT.map(|way| scan(from, origin, way, i32::MAX, &mut see));
        for diagonal in Direction::ALL {
            let Some(sides) = diagonal.sides() else {
                continue;
            };
            let (mut tile, mut cell, mut widths) = (from, origin, clear);
            while Adjacency::default().steps(grid.open_around(cell)).has(diagonal) {
                tile = tile.towards(diagonal);
                cell = cell.wrapping_add_signed(grid.cell_offset(diagonal));
                if rows.has(tile.y, tile.x) {
                    see(cell);
                    break;
                }
                for side in sides {
                    let width = &mut widths[side as usize];
                    if *width > 0 {
                        *width = scan(tile, cell, side, *width, &mut see);
                    }
                }
            }
        }
    }
}

/// Lines of bits laid end to end, with a set bit before and after each.
#[derive(Clone)]
struct Lines {
    words: Vec<u64>,
    stride: usize,
}

impl Lines {
    fn new(count: i32, length: i32) -> Self {
        let stride = length as usize + 2;
        Self { words: vec![u64::MAX; (count as usize * stride).div_ceil(64)], stride }
    }

    #[inline]
    fn bit(&self, line: i32, at: i32) -> usize {
        line as usize * self.stride + (at + 1) as usize
    }

    #[inline]
    fn has(&self, line: i32, at: i32) -> bool {
        let bit = self.bit(line, at);
        self.words[bit / 64] >> (bit % 64) & 1 != 0
    }

    fn set(&mut self, line: i32, at: i32, value: bool) {
        let bit = self.bit(line, at);
        self.words[bit / 64] ^= u64::from(self.has(line, at) != value) << (bit % 64);
    }

    /// The steps along a line to its next set bit.
    #[inline]
    fn reach_up(&self, line: i32, at: i32) -> i32 {
        let mut bit = self.bit(line, at + 1);
        loop {
            match self.words[bit / 64] >> (bit % 64) {
                0 => bit = (bit | 63) + 1,
                word => return (bit - self.bit(line, at)) as i32 + word.trailing_zeros() as i32,
            }
        }
    }

    #[inline]
    fn reach_down(&self, line: i32, at: i32) -> i32 {
        let mut bit = self.bit(line, at - 1);
        loop {
            match self.words[bit / 64] << (63 - bit % 64) {
                0 => bit = (bit & !63) - 1,
                word => return (self.bit(line, at) - bit) as i32 + word.leading_zeros() as i32,
            }
        }
    }
}
