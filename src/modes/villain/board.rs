//! A Villain puzzle, before any bookcase is placed.

use std::collections::BTreeSet;

use crate::{
    grid::{Size, Tile},
    modes::villain::marker::Marker,
};

/// Where the bookcases stand.
pub type Layout = BTreeSet<Tile>;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Cell {
    Floor,
    Rock,
    Marked(Marker),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    size: Size,
    /// The most bookcases that a layout may have.
    pub budget: usize,
    cells: Vec<Cell>,
}

impl Board {
    pub fn new(size: Size, budget: usize) -> Self {
        Self { size, budget, cells: vec![Cell::Floor; size.area()] }
    }

    pub fn size(&self) -> Size {
        self.size
    }

    /// Rock, beyond the edge.
    pub fn cell(&self, tile: Tile) -> Cell {
        self.index(tile).map_or(Cell::Rock, |index| self.cells[index])
    }

    pub fn marker(&self, tile: Tile) -> Option<Marker> {
        if let Cell::Marked(marker) = self.cell(tile) { Some(marker) } else { None }
    }

    pub fn set(&mut self, tile: Tile, cell: Cell) {
        if let Some(index) = self.index(tile) {
            self.cells[index] = cell;
        }
    }

    /// Every tile with what is on it, in reading order.
    pub fn cells(&self) -> impl Iterator<Item = (Tile, Cell)> {
        self.size.tiles().zip(self.cells.iter().copied())
    }

    /// Says why the layout may not be built. Whether it seals the way is for [`Self::walk`] to say.
    pub fn check(&self, layout: &Layout) -> Result<(), String> {
        if layout.len() > self.budget {
            let (count, budget) = (layout.len(), self.budget);
            return Err(format!("too many bookcases: {count}, and the budget is {budget}"));
        }
        let Some(&tile) = layout.iter().find(|&&tile| self.cell(tile) != Cell::Floor) else {
            return Ok(());
        };
        let fault = match self.size.contains(tile) {
            true => "is not on free floor".into(),
            false => format!("is off the map, which is {} tiles", self.size),
        };
        Err(format!("the bookcase at row,column \"{},{}\" {fault}", tile.y, tile.x))
    }

    pub(super) fn index(&self, tile: Tile) -> Option<usize> {
        self.size.contains(tile).then(|| (tile.y * self.size.width + tile.x) as usize)
    }
}

#[cfg(test)]
impl Board {
    /// Rows separated by white space: `S` and `R` start the hero and the rival, who cannot pass
    /// `s` and `r`; `F` finish, digits princesses, `a` to `c` trapdoors down to `A` to `C`,
    /// `~` wax, `_` reserved and `#` rock.
    pub fn drawn(budget: usize, drawing: &str) -> Self {
        use crate::modes::villain::Side::{Hero, Rival};
        let rows: Vec<_> = drawing.split_whitespace().map(str::as_bytes).collect();
        let size = Size::new(rows[0].len() as i32, rows.len() as i32);
        let cell = |&symbol: &u8| {
            Cell::Marked(match symbol {
                b'.' => return Cell::Floor,
                b'#' => return Cell::Rock,
                b'S' => Marker::Start(Hero),
                b'R' => Marker::Start(Rival),
                b's' => Marker::Barrier(Hero),
                b'r' => Marker::Barrier(Rival),
                b'F' => Marker::Finish,
                b'~' => Marker::Wax,
                b'_' => Marker::Reserved,
                b'a'..=b'c' => Marker::Trapdoor(symbol - b'a' + 1),
                b'A'..=b'C' => Marker::Landing(symbol - b'A' + 1),
                digit => Marker::Princess(digit - b'0'),
            })
        };
        Self { size, budget, cells: rows.concat().iter().map(cell).collect() }
    }
}
