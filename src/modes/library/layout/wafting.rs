//! Noise and smell, which grow fainter by one with each step through the maze.

use crate::grid::{Grid, Tile};

/// For each cell, the strongest that reaches it.
#[derive(Clone, Default)]
pub struct Waft(Vec<u8>);

impl Waft {
    /// Each source is as strong as it says on the tiles from which it can be reached.
    pub fn of(grid: &Grid, sources: impl IntoIterator<Item = (Tile, u8)>) -> Self {
        let mut rings: Vec<Vec<usize>> = Vec::new();
        for (tile, strength) in sources {
            rings.resize(rings.len().max(usize::from(strength) + 1), Vec::new());
            let stands = if grid.is_walkable(tile) {
                vec![tile]
            } else {
                grid.tiles_reaching(tile).collect()
            };
            rings[usize::from(strength)].extend(stands.into_iter().filter_map(|it| grid.cell(it)));
        }
        let mut levels = vec![0; grid.cell_count()];
        while let (Some(ring), Some(next)) = (rings.pop(), rings.len().checked_sub(1)) {
            for cell in ring {
                if levels[cell] == 0 {
                    levels[cell] = next as u8 + 1;
                    rings[next].extend(
                        grid.steps_from(cell).map(|(_, it)| it).filter(|&it| levels[it] == 0),
                    );
                }
            }
        }
        Self(levels)
    }

    pub fn at(&self, grid: &Grid, tile: Tile) -> u8 {
        grid.cell(tile).and_then(|cell| self.0.get(cell).copied()).unwrap_or(0)
    }
}
