//! Splits the room by a wall with one door, and then each half: boxes within boxes.

use rand::RngExt;

use crate::maze::{lattice::Lattice, rng::MazeRng};

pub fn carve(lattice: &mut Lattice, rng: &mut MazeRng) {
    // Every door starts shut, so a wall is made by opening just one along it.
    let mut rooms = vec![(0..lattice.columns, 0..lattice.rows)];
    while let Some((columns, rows)) = rooms.pop() {
        if columns.len() > rows.len() {
            let split = rng.random_range(columns.start + 1..columns.end);
            let door = rng.random_range(rows.clone());
            lattice.join(lattice.cell(split - 1, door), lattice.cell(split, door));
            rooms.extend([(columns.start..split, rows.clone()), (split..columns.end, rows)]);
        } else if rows.len() > 1 {
            let split = rng.random_range(rows.start + 1..rows.end);
            let door = rng.random_range(columns.clone());
            lattice.join(lattice.cell(door, split - 1), lattice.cell(door, split));
            rooms.extend([(columns.clone(), rows.start..split), (columns, split..rows.end)]);
        }
    }
}
