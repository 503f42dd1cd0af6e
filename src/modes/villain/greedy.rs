//! What a player who never looks ahead would build.

use std::cmp::Reverse;

use super::{Board, Cell, Layout};

impl Board {
    /// Adds the bookcase that scores most, and the first in reading order of those, until the
    /// budget is spent or every bookcase on the route would cost steps.
    pub fn greedy(&self) -> Layout {
        let mut layout = Layout::new();
        while layout.len() < self.budget
            && let Ok(walk) = self.walk(&layout)
        {
            let route = walk.legs.iter().flat_map(|leg| leg.tiles.iter().copied());
            let free: Layout = route.filter(|&tile| self.cell(tile) == Cell::Floor).collect();
            let scored = free.into_iter().map(|tile| {
                layout.insert(tile);
                let score = self.score(&layout);
                layout.remove(&tile);
                (score, Reverse(tile))
            });
            match scored.max() {
                Some((score, Reverse(tile))) if score >= walk.steps() => layout.insert(tile),
                _ => break,
            };
        }
        layout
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
