//! Everything that decides a generated maze.

use rand::{RngExt, SeedableRng, seq::IndexedRandom};

use super::{
    Maze, Style,
    lattice::{Cell, Lattice},
    rng::MazeRng,
};
use crate::{
    grid::{Size, Tile},
    limits,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Recipe {
    pub style: Style,
    /// One that [`check_size`] accepts.
    pub size: Size,
    pub seed: u64,
    /// The percentage of dead ends to knock through. At 0 there is one way to each tile.
    pub loops: u8,
}

impl Recipe {
    pub fn generate(&self) -> Maze {
        let mut rng = MazeRng::seed_from_u64(self.seed);
        let mut lattice = Lattice::filling(self.size);
        self.style.carve(&mut lattice, &mut rng);
        open_dead_ends(&mut lattice, self.loops, &mut rng);
        let mut maze = Maze::corner_to_corner(self.size, |tile| lattice.is_solid(tile));
        if self.style == Style::Rings {
            // The outermost ring would lead straight to the far corner.
            maze.goals = Vec::from_iter(middle_of(&maze));
        }
        maze
    }
}

/// A size as people type it, such as `31x21`.
pub fn parse_size(text: &str) -> Result<Size, String> {
    let sides = text.split_once(['x', 'X', '×', ',']).and_then(|(width, height)| {
        Some((width.trim().parse().ok()?, height.trim().parse().ok()?))
    });
    let (width, height) = sides.ok_or_else(|| {
        format!("write the size as in 31x21; the limit is {0} x {0}", limits::MAP_SIDE)
    })?;
    check_size(width, height)
}

/// A maze needs a border, and inside it a tile each for the start and the goal.
pub fn check_size(width: usize, height: usize) -> Result<Size, String> {
    if width.min(height) < 3 || width.max(height) < 4 {
        return Err(format!(
            "{width} x {height} has no room for a border, a start and a goal; the least is 4 x 3"
        ));
    }
    limits::map_size(width, height)
}

/// The free floor nearest the middle.
fn middle_of(maze: &Maze) -> Option<Tile> {
    let size = maze.grid.size();
    let free = size.tiles().filter(|&tile| maze.grid.is_walkable(tile) && Some(tile) != maze.start);
    free.min_by_key(|tile| tile.x.abs_diff(size.width / 2) + tile.y.abs_diff(size.height / 2))
}

fn open_dead_ends(lattice: &mut Lattice, percent: u8, rng: &mut MazeRng) {
    for cell in 0..lattice.cell_count() {
        if rng.random_range(0..100) >= percent {
            continue;
        }
        let (open, shut): (Vec<Cell>, Vec<Cell>) =
            lattice.neighbours(cell).partition(|&next| lattice.are_joined(cell, next));
        if let ([_], Some(&next)) = (&open[..], shut.choose(rng)) {
            lattice.join(cell, next);
        }
    }
}
