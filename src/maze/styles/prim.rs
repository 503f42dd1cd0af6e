//! Grows outwards from the middle, anywhere on its rim: spokes with many short dead ends.

use rand::{RngExt, seq::IteratorRandom};

use crate::maze::{lattice::Lattice, rng::MazeRng};

#[derive(Clone, Copy, PartialEq)]
enum Stage {
    Beyond,
    OnRim,
    Joined,
}

pub fn carve(lattice: &mut Lattice, rng: &mut MazeRng) {
    let mut stages = vec![Stage::Beyond; lattice.cell_count()];
    let mut rim = vec![lattice.middle()];
    while !rim.is_empty() {
        let cell = rim.swap_remove(rng.random_range(0..rim.len()));
        let joined = lattice.neighbours(cell).filter(|&next| stages[next] == Stage::Joined);
        if let Some(parent) = joined.choose(rng) {
            lattice.join(cell, parent);
        }
        stages[cell] = Stage::Joined;
        for next in lattice.neighbours(cell) {
            if stages[next] == Stage::Beyond {
                stages[next] = Stage::OnRim;
                rim.push(next);
            }
        }
    }
}
