//! Tiles, their walkability flags, and the one rule that says which tiles are a step apart.

mod adjacency;
mod direction;
mod flags;
mod tile;

pub use adjacency::{Adjacency, Corners, Moves};
pub use direction::Direction;
pub use flags::Flags;
pub use tile::{Size, Tile};

/// A floor of tiles, stored inside a border of wall so that searches need no bounds tests.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Grid {
    size: Size,
    cells: Vec<Flags>,
    pub adjacency: Adjacency,
}

impl Grid {
    /// A grid of plain floor.
    pub fn new(size: Size) -> Self {
        Self::from_fn(size, |_| Flags::empty())
    }

    pub fn from_fn(size: Size, mut flags_of: impl FnMut(Tile) -> Flags) -> Self {
        let mut grid = Self {
            size,
            cells: vec![Flags::WALL; Size::new(size.width + 2, size.height + 2).area()],
            adjacency: Adjacency::default(),
        };
        for tile in size.tiles() {
            grid.set(tile, flags_of(tile));
        }
        grid
    }

    pub fn size(&self) -> Size {
        self.size
    }

    pub fn contains(&self, tile: Tile) -> bool {
        self.size.contains(tile)
    }

    pub fn check_contains(&self, tile: Tile) -> Result<(), String> {
        let last = Tile::new(self.size.width - 1, self.size.height - 1);
        self.contains(tile)
            .then_some(())
            .ok_or_else(|| format!("{tile} is off the map, which runs from 0,0 to {last}"))
    }

    /// Everything off the map is wall.
    pub fn flags(&self, tile: Tile) -> Flags {
        self.cell(tile).map_or(Flags::WALL, |cell| self.cells[cell])
    }

    pub fn is_walkable(&self, tile: Tile) -> bool {
        self.flags(tile).is_walkable()
    }

    /// Does nothing off the map, so the border cannot be opened.
    pub fn set(&mut self, tile: Tile, flags: Flags) {
        if let Some(cell) = self.cell(tile) {
            self.cells[cell] = flags;
        }
    }

    /// The tile's place in a flat array of [`Self::cell_count`] entries.
    pub fn cell(&self, tile: Tile) -> Option<usize> {
        self.contains(tile).then(|| (tile.y as usize + 1) * self.stride() + tile.x as usize + 1)
    }

    pub fn cell_count(&self) -> usize {
        self.cells.len()
    }

    pub fn tile(&self, cell: usize) -> Tile {
        let (x, y) = (cell % self.stride(), cell / self.stride());
        Tile::new(x as i32 - 1, y as i32 - 1)
    }

    /// The map as a level file draws it, top row first.
    pub fn rows(&self) -> impl Iterator<Item = String> {
        (0..self.size.height)
            .map(|y| (0..self.size.width).map(|x| self.flags(Tile::new(x, y)).symbol()).collect())
    }

    #[inline]
    fn stride(&self) -> usize {
        self.size.width as usize + 2
    }
}

#[cfg(test)]
impl Grid {
    /// Rows of level symbols, separated by white space.
    pub fn drawn(drawing: &str) -> Self {
        let rows: Vec<_> = drawing.split_whitespace().map(str::as_bytes).collect();
        let size = Size::new(rows[0].len() as i32, rows.len() as i32);
        Self::from_fn(size, |tile| {
            Flags::from_symbol(rows[tile.y as usize][tile.x as usize].into()).unwrap()
        })
    }

    /// Up to 16 x 16 tiles of scattered bookcases, under any adjacency rule.
    pub fn random(rng: &mut impl rand::Rng) -> Self {
        use rand::RngExt;
        let size = Size::new(rng.random_range(1..=16), rng.random_range(1..=16));
        let density = rng.random_range(0.0..0.45);
        let mut grid = Self::from_fn(size, |_| match rng.random_bool(density) {
            true => Flags::BOOKCASE,
            false => Flags::empty(),
        });
        if rng.random_bool(0.2) {
            grid.adjacency.moves = Moves::Four;
        }
        if rng.random_bool(0.2) {
            grid.adjacency.corners = Corners::Cut;
        }
        grid
    }
}
