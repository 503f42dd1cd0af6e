//! The walls, pillars and furniture of a generated puzzle.

use crate::{
    grid::{Direction, Size, Tile},
    modes::villain::{Board, Cell, Layout, search_v1::StableRng},
    sim::{Facing, FlooredArea, Level, Piece},
};

/// Named here, so that a new row in the catalogue changes no puzzle.
const FLOORINGS: [&str; 4] = ["wood", "tiles", "carpet", "parquet"];

const AGAINST_THE_WALL: [&str; 7] =
    ["aquarium", "desk", "fireplace", "gramophone", "grandfather-clock", "piano", "sofa"];
const IN_PAIRS: [&str; 8] =
    ["armchair", "chess-table", "globe", "pillar", "plant", "plant", "sofa", "table"];

/// One pair of furniture is added, and more until this percentage of the room is solid.
const SOLID_PERCENT: usize = 10;

pub struct Room<'a> {
    pub rng: &'a mut StableRng,
    /// Holds the walls and the markers. Furniture is rock here too, until the room is finished.
    pub board: Board,
    furniture: Vec<Piece>,
    /// What comes in pairs is the same after a half turn, or else in a mirror.
    is_turned: bool,
}

impl<'a> Room<'a> {
    /// Four walls, and one of the floor plans.
    pub fn built(size: Size, budget: usize, rng: &'a mut StableRng) -> Self {
        let (board, is_turned) = (Board::new(size, budget), rng.chance(0.5));
        let mut room = Self { rng, board, furniture: Vec::new(), is_turned };
        room.fill(Tile::new(0, 0), size, Cell::Rock);
        room.inside().for_each(|tile| room.board.set(tile, Cell::Floor));
        let plans = [Self::colonnade, Self::bays, Self::cloister, Self::suite, Self::apses];
        plans[room.rng.below(plans.len())](&mut room);
        room
    }

    /// The top left tile of a place where a shape touches no marker, and has floor on every side.
    pub fn site(&mut self, shape: Size) -> Option<Tile> {
        let sites: Vec<_> = self.inside().filter(|&at| self.fits(at, shape)).collect();
        self.rng.pick(&sites)
    }

    /// A site in the west half of the room, and its twin in the east.
    pub fn twin_sites(&mut self, shape: Size) -> Option<[Tile; 2]> {
        let is_west = |at: &Tile| at.x + shape.width <= self.board.size().width / 2;
        let pairs = self.inside().filter(is_west).map(|at| [at, self.twin(at, shape)]);
        let fit = |pair: &[Tile; 2]| pair.iter().all(|&at| self.fits(at, shape));
        let pairs: Vec<_> = pairs.filter(fit).collect();
        self.rng.pick(&pairs)
    }

    /// Gives nothing if the room has no space left.
    pub fn furnish(&mut self) -> Option<()> {
        let mut unused = AGAINST_THE_WALL.to_vec();
        for _ in 0..self.board.size().width / 8 {
            let piece = south_facing(self.rng.take(&mut unused)?)?;
            let row = self.inside().filter(|at| at.y == 1);
            let sites: Vec<_> = row.filter(|&at| self.fits_by_wall(at, piece.size())).collect();
            let at = self.rng.pick(&sites)?;
            self.place(Piece { at, ..piece });
        }
        let wanted = (self.inside().count() * SOLID_PERCENT / 100).max(self.solid_tiles() + 1);
        while self.solid_tiles() < wanted {
            let Piece { kind, at, .. } = south_facing(self.rng.pick(&IN_PAIRS)?)?;
            let [west, east] = self.twin_sites(Piece::new(kind, at, Facing::East).size())?;
            self.place(Piece::new(kind, west, Facing::East));
            self.place(Piece::new(kind, east, Facing::West));
        }
        Some(())
    }

    pub fn fill(&mut self, at: Tile, shape: Size, cell: Cell) {
        covered(at, shape).for_each(|tile| self.board.set(tile, cell));
    }

    pub fn finish(mut self, name: &str) -> Option<Level> {
        let kind = self.rng.pick(&FLOORINGS)?.parse().ok()?;
        let (from, to) = (Tile::new(0, 0), self.board.size().tiles().last()?);
        for tile in self.furniture.iter().flat_map(|piece| piece.tiles()) {
            self.board.set(tile, Cell::Floor);
        }
        let mut level = self.board.into_level(name, &Layout::new());
        level.furniture.extend(self.furniture);
        level.info.floorings.push(FlooredArea { kind, from, to });
        Some(level)
    }

    fn inside(&self) -> impl Iterator<Item = Tile> + use<> {
        let Size { width, height } = self.board.size();
        covered(Tile::new(1, 1), Size::new(width - 2, height - 2))
    }

    fn solid_tiles(&self) -> usize {
        self.inside().filter(|&tile| self.board.cell(tile) == Cell::Rock).count()
    }

    fn fits(&self, at: Tile, shape: Size) -> bool {
        self.fits_by_wall(at, shape) && self.is_floor(at.towards(Direction::North), shape)
    }

    /// To the north there may be anything but a marker.
    fn fits_by_wall(&self, at: Tile, shape: Size) -> bool {
        let mut around = covered(at.shifted(-1, -1), Size::new(shape.width + 2, shape.height + 2));
        let shifts = [(0, 0), (-1, 0), (1, 0), (0, 1)];
        shifts.iter().all(|&(dx, dy)| self.is_floor(at.shifted(dx, dy), shape))
            && !around.any(|tile| matches!(self.board.cell(tile), Cell::Marked(_)))
    }

    fn is_floor(&self, at: Tile, shape: Size) -> bool {
        covered(at, shape).all(|tile| self.board.cell(tile) == Cell::Floor)
    }

    fn twin(&self, at: Tile, shape: Size) -> Tile {
        let Size { width, height } = self.board.size();
        let y = if self.is_turned { height - shape.height - at.y } else { at.y };
        Tile::new(width - shape.width - at.x, y)
    }

    /// Makes a rectangle solid, and its twin.
    fn raise(&mut self, x: i32, y: i32, shape: Size) {
        for at in [Tile::new(x, y), self.twin(Tile::new(x, y), shape)] {
            self.fill(at, shape, Cell::Rock);
        }
    }

    /// Rows of pillars, a few of which are missing.
    fn colonnade(&mut self) {
        let Size { width, height } = self.board.size();
        let (spacing, aisle) = (self.rng.roll(3..=4), self.rng.roll(2..=height / 3));
        for x in (self.rng.roll(2..=3)..width / 2).step_by(spacing as usize) {
            for y in [aisle, height - 1 - aisle] {
                if self.rng.chance(0.85) {
                    self.raise(x, y, Size::new(1, 1));
                }
            }
        }
    }

    /// Short walls that stand out from the long ones.
    fn bays(&mut self) {
        let Size { width, height } = self.board.size();
        let spacing = self.rng.roll(4..=5);
        for x in (self.rng.roll(3..=4)..width / 2 - 1).step_by(spacing as usize) {
            let [north, south] = [(); 2].map(|()| self.rng.roll(1..=height / 4));
            self.raise(x, 1, Size::new(1, north));
            self.raise(x, height - 1 - south, Size::new(1, south));
        }
    }

    /// A fountain in the middle, between four pillars.
    fn cloister(&mut self) {
        let Size { width, height } = self.board.size();
        let (x, y) = (self.rng.roll(3..=width / 2 - 3), self.rng.roll(2..=height / 3));
        self.raise(x, y, Size::new(1, 1));
        self.raise(x, height - 1 - y, Size::new(1, 1));
        let at = Tile::new(width / 2 - self.rng.roll(0..=1), height / 2 - self.rng.roll(0..=1));
        if let Some(fountain) = south_facing("fountain") {
            self.place(Piece { at, ..fountain });
        }
    }

    /// Three rooms in a row, whose partitions end in a pillar with a gap on each side.
    fn suite(&mut self) {
        let Size { width, height } = self.board.size();
        let (x, length) = (self.rng.roll(4..=width / 3), self.rng.roll(2..=height / 2 - 1));
        self.raise(x, 1, Size::new(1, length));
        let pillar = self.rng.roll(length + 3..=height - 3);
        self.raise(x, pillar, Size::new(1, 1));
    }

    /// Corners that are cut off in steps.
    fn apses(&mut self) {
        let Size { width, height } = self.board.size();
        let (steps, tread) = (self.rng.roll(1..=height / 4), self.rng.roll(1..=2));
        for step in 0..steps {
            for y in [1 + step, height - 2 - step] {
                self.raise(1, y, Size::new((steps - step) * tread, 1));
            }
        }
        let (x, y) = (self.rng.roll(4..=width / 2 - 1), self.rng.roll(3..=height - 4));
        self.raise(x, y, Size::new(1, 1));
    }

    fn place(&mut self, piece: Piece) {
        self.fill(piece.at, piece.size(), Cell::Rock);
        self.furniture.push(piece);
    }
}

fn covered(at: Tile, shape: Size) -> impl Iterator<Item = Tile> {
    shape.tiles().map(move |tile| at.shifted(tile.x, tile.y))
}

fn south_facing(id: &str) -> Option<Piece> {
    Some(Piece::new(id.parse().ok()?, Tile::new(0, 0), Facing::South))
}
