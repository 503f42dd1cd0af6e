//! The walls, pillars and furniture of a generated puzzle.

use super::dice::Dice;
use crate::{
    grid::{Direction, Size, Tile},
    puzzle::villain::{Board, Cell, Layout},
    sim::{Facing, FlooredArea, Level, Piece},
};

/// Named here, so that a new row in the catalogue changes no puzzle.
const FLOORINGS: [&str; 4] = ["wood", "tiles", "carpet", "parquet"];

/// Pieces that stand side by side, from west to east.
const GROUPS: [&[(&str, Facing)]; 14] = {
    use Facing::{East, South, West};
    [
        &[("plant", South)],
        &[("plant", South)],
        &[("globe", South)],
        &[("aquarium", South)],
        &[("grandfather-clock", South)],
        &[("gramophone", South)],
        &[("armchair", South)],
        &[("chess-table", South)],
        &[("sofa", South)],
        &[("sofa", East)],
        &[("desk", South)],
        &[("piano", South)],
        &[("table", South), ("armchair", West)],
        &[("long-table", West)],
    ]
};

/// Furniture is added until this percentage of the room is solid, and always some is.
const SOLID_PERCENT: usize = 11;

pub struct Room<'a> {
    pub dice: &'a mut Dice,
    /// Holds the walls and the markers. Furniture is rock here too, until the room is finished.
    pub board: Board,
    furniture: Vec<Piece>,
    /// The architecture is the same after a half turn, or else in a mirror.
    is_turned: bool,
}

impl<'a> Room<'a> {
    /// Four walls, and one of the floor plans.
    pub fn built(size: Size, budget: usize, dice: &'a mut Dice) -> Self {
        let (board, is_turned) = (Board::new(size, budget), dice.one_in(2));
        let mut room = Self { dice, board, furniture: Vec::new(), is_turned };
        size.tiles().for_each(|tile| room.board.set(tile, Cell::Rock));
        room.inside().for_each(|tile| room.board.set(tile, Cell::Floor));
        let plans = [Self::colonnade, Self::bays, Self::cloister, Self::suite, Self::apses];
        plans[room.dice.roll(0..=plans.len() as i32 - 1) as usize](&mut room);
        room
    }

    pub fn inside(&self) -> impl Iterator<Item = Tile> + use<> {
        let Size { width, height } = self.board.size();
        Size::new(width - 2, height - 2).tiles().map(|tile| tile.shifted(1, 1))
    }

    /// A place for a shape on free floor, where it touches no marker and nothing tall hides it.
    pub fn site(&mut self, shape: Size) -> Option<Tile> {
        let last_row = self.board.size().height - 1;
        let is_marked = |tile| matches!(self.board.cell(tile), Cell::Marked(_));
        let is_free = |tile: Tile| {
            let south = tile.towards(Direction::South);
            self.board.cell(tile) == Cell::Floor
                && !Direction::ALL.iter().any(|&way| is_marked(tile.towards(way)))
                && (self.board.cell(south) == Cell::Floor || south.y == last_row)
        };
        let fits = |at: &Tile| shape.tiles().all(|tile| is_free(at.shifted(tile.x, tile.y)));
        let sites: Vec<_> = self.inside().filter(fits).collect();
        self.dice.pick(&sites)
    }

    pub fn furnish(&mut self) -> Option<()> {
        let floor = self.inside().count();
        let solid = self.inside().filter(|&tile| self.board.cell(tile) == Cell::Rock).count();
        let wanted = (floor * SOLID_PERCENT / 100).saturating_sub(solid).max(floor / 20);
        let wanted = wanted + self.furnished().count();
        while self.furnished().count() < wanted {
            let group = self.dice.pick(&GROUPS)?.iter().zip(0..).map(|(&(kind, facing), x)| {
                Some(Piece::new(kind.parse().ok()?, Tile::new(x, 0), facing))
            });
            let group: Vec<_> = group.collect::<Option<_>>()?;
            let corner = group.last()?.tiles().last()?;
            let site = self.site(Size::new(corner.x + 1, corner.y + 1))?;
            for piece in group {
                self.place(Piece { at: site.shifted(piece.at.x, 0), ..piece });
            }
        }
        Some(())
    }

    pub fn finish(mut self, name: &str) -> Option<Level> {
        let kind = self.dice.pick(&FLOORINGS)?.parse().ok()?;
        let (from, to) = (Tile::new(0, 0), self.board.size().tiles().last()?);
        self.furnished().for_each(|tile| self.board.set(tile, Cell::Floor));
        let mut level = self.board.into_level(name, &Layout::new());
        level.furniture.extend(self.furniture);
        level.scenery.floorings.push(FlooredArea { kind, from, to });
        Some(level)
    }

    /// Makes a rectangle solid, and its twin in the other half of the room.
    fn raise(&mut self, x: i32, y: i32, shape: Size) {
        let Size { width, height } = self.board.size();
        for tile in shape.tiles().map(|tile| tile.shifted(x, y)) {
            let twin_y = if self.is_turned { height - 1 - tile.y } else { tile.y };
            self.board.set(tile, Cell::Rock);
            self.board.set(Tile::new(width - 1 - tile.x, twin_y), Cell::Rock);
        }
    }

    /// Rows of pillars, a few of which are missing.
    fn colonnade(&mut self) {
        let Size { width, height } = self.board.size();
        let (spacing, aisle) = (self.dice.roll(3..=4), self.dice.roll(2..=height / 3));
        for x in (self.dice.roll(2..=3)..width / 2).step_by(spacing as usize) {
            for y in [aisle, height - 1 - aisle] {
                if !self.dice.one_in(6) {
                    self.raise(x, y, Size::new(1, 1));
                }
            }
        }
    }

    /// Short walls that stand out from the long ones.
    fn bays(&mut self) {
        let Size { width, height } = self.board.size();
        let spacing = self.dice.roll(4..=5);
        for x in (self.dice.roll(3..=4)..width / 2 - 1).step_by(spacing as usize) {
            let [north, south] = [(); 2].map(|()| self.dice.roll(1..=height / 4));
            self.raise(x, 1, Size::new(1, north));
            self.raise(x, height - 1 - south, Size::new(1, south));
        }
    }

    /// A fountain in the middle, between four pillars.
    fn cloister(&mut self) {
        let Size { width, height } = self.board.size();
        let (x, y) = (self.dice.roll(3..=width / 2 - 3), self.dice.roll(2..=height / 3));
        self.raise(x, y, Size::new(1, 1));
        self.raise(x, height - 1 - y, Size::new(1, 1));
        let at = Tile::new(width / 2 - self.dice.roll(0..=1), height / 2 - self.dice.roll(0..=1));
        if let Ok(kind) = "fountain".parse() {
            self.place(Piece::new(kind, at, Facing::South));
        }
    }

    /// Three rooms in a row, whose partitions end in a pillar with a gap on each side.
    fn suite(&mut self) {
        let Size { width, height } = self.board.size();
        let (x, length) = (self.dice.roll(4..=width / 3), self.dice.roll(2..=height / 2 - 1));
        self.raise(x, 1, Size::new(1, length));
        let pillar = self.dice.roll(length + 3..=height - 3);
        self.raise(x, pillar, Size::new(1, 1));
    }

    /// Corners that are cut off in steps.
    fn apses(&mut self) {
        let Size { width, height } = self.board.size();
        let (steps, tread) = (self.dice.roll(1..=height / 4), self.dice.roll(1..=2));
        for step in 0..steps {
            for y in [1 + step, height - 2 - step] {
                self.raise(1, y, Size::new((steps - step) * tread, 1));
            }
        }
        let (x, y) = (self.dice.roll(4..=width / 2 - 1), self.dice.roll(3..=height - 4));
        self.raise(x, y, Size::new(1, 1));
    }

    fn furnished(&self) -> impl Iterator<Item = Tile> + use<> {
        self.furniture.clone().into_iter().flat_map(Piece::tiles)
    }

    fn place(&mut self, piece: Piece) {
        piece.tiles().for_each(|tile| self.board.set(tile, Cell::Rock));
        self.furniture.push(piece);
    }
}
