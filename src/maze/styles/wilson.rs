//! Joins random walks with their loops erased, which makes every possible maze equally likely.

use rand::RngExt;

use crate::{
    grid::Direction,
    maze::{lattice::Lattice, rng::MazeRng},
};

pub fn carve(lattice: &mut Lattice, rng: &mut MazeRng) {
    let mut joined = vec![false; lattice.cell_count()];
    joined[lattice.middle()] = true;
    // Only the last way out of each cell is kept, and that is what erases the loops.
    let mut exits = vec![0; lattice.cell_count()];
    for first in 0..lattice.cell_count() {
        let mut cell = first;
        while !joined[cell] {
            let direction = Direction::STRAIGHT[rng.random_range(0..4)];
            if let Some(next) = lattice.beside(cell, direction) {
                exits[cell] = next;
                cell = next;
            }
        }
        cell = first;
        while !joined[cell] {
            joined[cell] = true;
            lattice.join(cell, exits[cell]);
            cell = exits[cell];
        }
    }
}
