//! The best search that the game has. No stored result depends on it, so it may be replaced.

use std::{num::NonZeroUsize, ops::ControlFlow, time::Duration};

use super::{
    Board, Effort, Found,
    maze_search::MazeSearch,
    search_v1::{self, Slice},
};
use crate::platform::{clock::Deadline, work::Work};

const ATTEMPTS: u64 = 48;
/// The game's own levels take far less.
const ATTEMPTS_TIME: Duration = Duration::from_secs(4);

/// Blocks until the search ends. `watch` is often shown the best so far, and can stop it.
pub fn solve(
    board: &Board,
    effort: Effort,
    watch: impl Fn(&Found) -> ControlFlow<()> + Send + Sync,
) -> Found {
    Work::new(|_| search(board, effort, Slice::WholeRound, watch)).finish()
}

/// As [`solve`], for use in a [`Work`].
pub async fn solve_in_slices(
    board: &Board,
    effort: Effort,
    watch: impl Fn(&Found) -> ControlFlow<()> + Send + Sync,
) -> Found {
    search(board, effort, Slice::Short, watch).await
}

async fn search(
    board: &Board,
    effort: Effort,
    slice: Slice,
    watch: impl Fn(&Found) -> ControlFlow<()> + Send + Sync,
) -> Found {
    match MazeSearch::of(board) {
        Some(maze) => maze.search(effort, slice, watch).await,
        None => search_v1::search(board, effort, slice, watch).await,
    }
}

/// The scores of short searches, from hasty to patient. A board always gives the same, unless time runs out.
pub fn attempts_work(board: Board) -> Work<'static, Vec<u64>> {
    Work::new(|_| async move {
        let (deadline, mut scores) = (Deadline::after(ATTEMPTS_TIME), Vec::new());
        let watch = |_: &Found| {
            if deadline.has_passed() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        };
        for seed in (0..ATTEMPTS).take_while(|_| !deadline.has_passed()) {
            let effort = Effort {
                seed,
                iterations: Some(10 + seed.pow(3) / 16),
                threads: NonZeroUsize::new(1),
            };
            scores.push(solve_in_slices(&board, effort, watch).await.score.into());
        }
        scores
    })
}
