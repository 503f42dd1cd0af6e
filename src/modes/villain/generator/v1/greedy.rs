//! What a player who never looks ahead would build.

use std::cmp::Reverse;

use crate::{
    modes::villain::{Board, Cell, Layout},
    platform::work::end_slice,
};

/// A few milliseconds' worth, on the largest generated board.
const LAYOUTS_A_SLICE: usize = 32;

impl Board {
    /// Adds the bookcase that scores most, and the first in reading order of those, until the
    /// budget is spent or every bookcase on the route would cost steps.
    pub(super) async fn greedy_in_slices(&self) -> Layout {
        let mut layout = Layout::new();
        while layout.len() < self.budget
            && let Ok(walk) = self.walk(&layout)
        {
            let mut free: Layout = walk.legs.iter().flat_map(|leg| &leg.tiles).copied().collect();
            free.retain(|&tile| self.cell(tile) == Cell::Floor);
            let mut best = None;
            for (nth, tile) in free.into_iter().enumerate() {
                if nth % LAYOUTS_A_SLICE == 0 {
                    end_slice().await;
                }
                layout.insert(tile);
                best = best.max(Some((self.score(&layout), Reverse(tile))));
                layout.remove(&tile);
            }
            match best {
                Some((score, Reverse(tile))) if score >= walk.steps() => layout.insert(tile),
                _ => break,
            };
        }
        layout
    }

    #[cfg(test)]
    pub fn greedy(&self) -> Layout {
        crate::platform::work::Work::new(|_| self.greedy_in_slices()).finish()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::grid::Tile;

    #[test]
    fn greedy_takes_the_best_bookcase_each_time_and_never_seals_the_way() {
        let layout = Board::drawn(1, "S..F .##. ....").greedy();
        assert_eq!(layout, [Tile::new(1, 0)].into());
        assert_eq!(Board::drawn(9, "S..F .##. ....").greedy(), layout);
    }
}
