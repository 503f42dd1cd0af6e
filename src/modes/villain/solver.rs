//! The best search that the game has. No stored result depends on it, so it may be replaced.

use std::{ops::ControlFlow, time::Duration};

use super::{
    Board, Effort, Found,
    search_v1::{self, Slice},
};
use crate::platform::{clock::Deadline, work::Work};

const HINT_TIME: Duration = Duration::from_secs(3);

/// Blocks until the search ends. `watch` is often shown the best so far, and can stop it.
pub fn solve(
    board: &Board,
    effort: Effort,
    watch: impl Fn(&Found) -> ControlFlow<()> + Send + Sync,
) -> Found {
    Work::new(|_| search_v1::search(board, effort, Slice::WholeRound, watch)).finish()
}

/// As [`solve`], for use in a [`Work`].
pub async fn solve_in_slices(
    board: &Board,
    effort: Effort,
    watch: impl Fn(&Found) -> ControlFlow<()> + Send + Sync,
) -> Found {
    search_v1::search(board, effort, Slice::Short, watch).await
}

/// Searches until a layout scores `enough`, or for a few seconds.
pub fn hint_work(board: Board, seed: u64, enough: u32) -> Work<'static, Found> {
    Work::new(|meter| async move {
        let deadline = Deadline::after(HINT_TIME);
        let watch = |found: &Found| {
            meter.raise_to(deadline.share());
            match found.score >= enough || deadline.has_passed() {
                true => ControlFlow::Break(()),
                false => ControlFlow::Continue(()),
            }
        };
        solve_in_slices(&board, Effort { seed, ..Effort::default() }, watch).await
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_hint_stops_at_the_score_that_is_enough() {
        let board = Board::drawn(1, "S..F .##. ....");
        let found = hint_work(board, 1, 7).finish();
        assert!(found.score == 7 && found.iterations < 100_000, "{found:?}");
    }
}
