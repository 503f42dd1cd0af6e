//! Opens doors in a random order, skipping those that would make a loop. Trying the doors along
//! chosen lanes first gives the maze a grain.

use rand::{RngExt, seq::SliceRandom};

use crate::{
    grid::Direction,
    maze::{
        lattice::{Cell, Lattice},
        rng::MazeRng,
    },
};

/// One door in this many along a lane waits its turn, so that lanes have dead ends.
const LANE_LENGTH: u32 = 9;

/// Long rows of shelves, as in a library.
pub fn carve_aisles(lattice: &mut Lattice, rng: &mut MazeRng) {
    carve(lattice, rng, |(_, row)| row);
}

/// Corridors that run round the middle.
pub fn carve_rings(lattice: &mut Lattice, rng: &mut MazeRng) {
    let (right, bottom) = (lattice.columns - 1, lattice.rows - 1);
    carve(lattice, rng, |(column, row)| column.min(row).min(right - column).min(bottom - row));
}

fn carve(lattice: &mut Lattice, rng: &mut MazeRng, lane_at: impl Fn((usize, usize)) -> usize) {
    let lane = |cell| lane_at(lattice.column_and_row(cell));
    let doors = (0..lattice.cell_count()).flat_map(|cell| {
        [Direction::East, Direction::South].map(|side| Some((cell, lattice.beside(cell, side)?)))
    });
    let (mut early, mut late): (Vec<_>, Vec<_>) = doors
        .flatten()
        .partition(|&(a, b)| lane(a) == lane(b) && !rng.random_ratio(1, LANE_LENGTH));
    early.shuffle(rng);
    late.shuffle(rng);

    let mut regions = Regions((0..lattice.cell_count()).collect());
    for (a, b) in early.into_iter().chain(late) {
        if regions.merge(a, b) {
            lattice.join(a, b);
        }
    }
}

/// Union-find: each cell points towards the one that stands for its region.
struct Regions(Vec<Cell>);

impl Regions {
    /// Whether they were apart.
    fn merge(&mut self, a: Cell, b: Cell) -> bool {
        let (a, b) = (self.root(a), self.root(b));
        self.0[a.max(b)] = a.min(b);
        a != b
    }

    fn root(&mut self, mut cell: Cell) -> Cell {
        while self.0[cell] != cell {
            self.0[cell] = self.0[self.0[cell]];
            cell = self.0[cell];
        }
        cell
    }
}
