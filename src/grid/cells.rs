//! The map, as flat arrays of cells.

use super::{Adjacency, Direction, Flags, Size, Tile, Ways};

/// Floors of tiles, each stored inside a border of wall so that searches need no bounds tests.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Grid {
    pub(super) size: Size,
    pub(super) floors: i32,
    pub(super) cells: Vec<Flags>,
    /// For each cell, its walkable neighbours, so that a search reads one byte and not eight.
    pub(super) open: Vec<Ways>,
    pub adjacency: Adjacency,
}

impl Grid {
    /// One floor of plain tiles.
    pub fn new(size: Size) -> Self {
        Self::from_fn(size, |_| Flags::empty())
    }

    pub fn from_fn(size: Size, mut flags_of: impl FnMut(Tile) -> Flags) -> Self {
        let mut grid = Self::walled(size, 1);
        for tile in size.tiles() {
            grid.set(tile, flags_of(tile));
        }
        grid
    }

    pub(super) fn walled(size: Size, floors: i32) -> Self {
        let count = Size::new(size.width + 2, size.height + 2).area() * floors as usize;
        let (cells, open) = (vec![Flags::WALL; count], vec![Ways::NONE; count]);
        Self { size, floors, cells, open, adjacency: Adjacency::default() }
    }

    /// Of each floor.
    pub fn size(&self) -> Size {
        self.size
    }

    /// How many there are, the ground floor included.
    pub fn floors(&self) -> i32 {
        self.floors
    }

    /// On floors up to 128 x 128, stored solutions depend on how ties between routes are broken.
    /// On larger ones any equal route will do.
    pub fn is_large(&self) -> bool {
        self.size.area() > 128 * 128
    }

    /// Every tile of every floor, from the ground up.
    pub fn tiles(&self) -> impl Iterator<Item = Tile> + use<> {
        let size = self.size;
        (0..self.floors).flat_map(move |floor| size.tiles_on(floor))
    }

    pub fn bookcases(&self) -> impl Iterator<Item = Tile> {
        let cells = self.cells.iter().enumerate();
        cells.filter(|(_, flags)| flags.contains(Flags::BOOKCASE)).map(|(cell, _)| self.tile(cell))
    }

    #[inline]
    pub fn contains(&self, tile: Tile) -> bool {
        (0..self.floors).contains(&tile.floor) && self.size.contains(tile.on_floor(0))
    }

    pub fn check_contains(&self, tile: Tile) -> Result<(), String> {
        let last = Tile::new(self.size.width - 1, self.size.height - 1).on_floor(self.floors - 1);
        self.contains(tile)
            .then_some(())
            .ok_or_else(|| format!("{tile} is off the map, which runs from 0,0 to {last}"))
    }

    /// Everything off the map is wall.
    #[inline]
    pub fn flags(&self, tile: Tile) -> Flags {
        self.cell(tile).map_or(Flags::WALL, |cell| self.cells[cell])
    }

    #[inline]
    pub fn flags_of_cell(&self, cell: usize) -> Flags {
        self.cells[cell]
    }

    /// The walkable neighbours of `cell`, whether or not a step may go to them.
    #[inline]
    pub fn open_around(&self, cell: usize) -> Ways {
        self.open[cell]
    }

    #[inline]
    pub fn is_walkable(&self, tile: Tile) -> bool {
        self.flags(tile).is_walkable()
    }

    /// Does nothing off the map, so the border cannot be opened.
    pub fn set(&mut self, tile: Tile, flags: Flags) {
        let Some(cell) = self.cell(tile) else {
            return;
        };
        if self.cells[cell].is_walkable() != flags.is_walkable() {
            for direction in Direction::ALL {
                let behind = cell.wrapping_add_signed(-self.cell_offset(direction));
                self.open[behind] = self.open[behind].toggled(direction);
            }
        }
        self.cells[cell] = flags;
    }

    /// The tile's place in a flat array of [`Self::cell_count`] entries.
    #[inline]
    pub fn cell(&self, tile: Tile) -> Option<usize> {
        self.contains(tile).then(|| {
            let within_floor = (tile.y as usize + 1) * self.stride() + tile.x as usize + 1;
            tile.floor as usize * self.cells_a_floor() + within_floor
        })
    }

    pub fn cell_count(&self) -> usize {
        self.cells.len()
    }

    /// How far apart in a flat array two cells are that are a step apart.
    #[inline]
    pub fn cell_offset(&self, direction: Direction) -> isize {
        let (dx, dy) = direction.offset();
        let rows = direction.rise() * (self.size.height + 2) + dy;
        rows as isize * self.stride() as isize + dx as isize
    }

    #[inline]
    pub fn tile(&self, cell: usize) -> Tile {
        // Searches call this for every cell: most maps can be spared one division, and a narrow
        // one is much the quicker.
        let (cell, area, stride) = (cell as u32, self.cells_a_floor() as u32, self.stride() as u32);
        let floor = if self.floors == 1 { 0 } else { cell / area };
        let within_floor = cell - floor * area;
        let (x, y) = (within_floor % stride, within_floor / stride);
        Tile::new(x as i32 - 1, y as i32 - 1).on_floor(floor as i32)
    }

    /// The map as a level file draws it: top row first, and floor after floor.
    pub fn rows(&self) -> impl Iterator<Item = String> {
        let floors = self.cells.chunks(self.cells_a_floor());
        let rows = floors
            .flat_map(|floor| floor.chunks(self.stride()).skip(1).take(self.size.height as usize));
        rows.map(|row| row[1..row.len() - 1].iter().map(|flags| flags.symbol()).collect())
    }

    #[inline]
    fn stride(&self) -> usize {
        self.size.width as usize + 2
    }

    #[inline]
    fn cells_a_floor(&self) -> usize {
        self.stride() * (self.size.height as usize + 2)
    }
}

#[cfg(test)]
impl Grid {
    /// Rows of level symbols, separated by white space. A `/` begins the next floor up.
    pub fn drawn(drawing: &str) -> Self {
        Self::stacked(&drawing.split('/').map(Self::drawn_floor).collect::<Vec<_>>()).unwrap()
    }

    fn drawn_floor(drawing: &str) -> Self {
        let rows: Vec<_> = drawing.split_whitespace().map(str::as_bytes).collect();
        let size = Size::new(rows[0].len() as i32, rows.len() as i32);
        Self::from_fn(size, |tile| {
            Flags::from_symbol(rows[tile.y as usize][tile.x as usize].into()).unwrap()
        })
    }

    /// Up to 16 x 16 tiles of scattered bookcases, under any adjacency rule.
    pub fn random(rng: &mut impl rand::Rng) -> Self {
        use rand::RngExt;

        use super::{Corners, Moves};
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
