//! Wanders until it is stuck, then backs up: long winding corridors with few forks.

use rand::seq::IteratorRandom;

use crate::maze::{lattice::Lattice, rng::MazeRng};

pub fn carve(lattice: &mut Lattice, rng: &mut MazeRng) {
    let mut seen = vec![false; lattice.cell_count()];
    let mut trail = vec![lattice.middle()];
    while let Some(&cell) = trail.last() {
        seen[cell] = true;
        match lattice.neighbours(cell).filter(|&next| !seen[next]).choose(rng) {
            Some(next) => {
                lattice.join(cell, next);
                trail.push(next);
            }
            None => {
                trail.pop();
            }
        }
    }
}
