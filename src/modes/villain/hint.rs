//! One step from the player's layout towards a better one, keeping all of theirs that can be kept.

use std::{ops::ControlFlow, time::Duration};

use super::{Board, Cell, Effort, Found, Layout, solver::solve_in_slices};
use crate::{
    grid::Tile,
    platform::{
        clock::Deadline,
        work::{Meter, Work},
    },
};

/// For finding a better layout, and then again for trying to keep the player's bookcases in it.
const HINT_TIME: Duration = Duration::from_secs(3);
/// Weighing each bookcase costs a search, and a huge board may have thousands.
const MOST_WEIGHED: usize = 32;
/// A search that must keep a bookcase gets this many times the tries that the free one took, and these more.
const TRIES_TO_KEEP: (u64, u64) = (3, 20_000);

#[derive(Clone, Debug, PartialEq)]
pub struct Hint {
    pub better: Found,
    pub place: Option<Tile>,
    /// Only when there is no room to place one.
    pub lift: Option<Tile>,
}

/// Searches until a layout scores `enough`, unless the one from the last hint will do.
pub fn hint_work(
    board: Board,
    mine: Layout,
    last: Option<Found>,
    seed: u64,
    enough: u32,
) -> Work<'static, Option<Hint>> {
    Work::new(|meter| async move {
        let (score, mut search) = (
            board.score(&mine),
            Search { board: &board, seed, meter, deadline: Deadline::after(HINT_TIME) },
        );
        let mut better = match last.filter(|it| it.score > score) {
            Some(last) => last,
            None => search.keeping(&Layout::new(), enough, None).await,
        };
        (better.score > score).then_some(())?;
        search.deadline = Deadline::after(HINT_TIME);
        let (tries, mut kept) =
            (Some(TRIES_TO_KEEP.0 * better.iterations + TRIES_TO_KEEP.1), Layout::new());
        loop {
            let hint = step_towards(&board, &mine, better);
            let Some(lift) = hint.lift.filter(|_| !search.deadline.has_passed()) else {
                return Some(hint);
            };
            kept.insert(lift);
            let other = search.keeping(&kept, hint.better.score, tries).await;
            if other.score < hint.better.score {
                return Some(hint);
            }
            better = Found { iterations: hint.better.iterations, ..other };
        }
    })
}

struct Search<'a> {
    board: &'a Board,
    seed: u64,
    meter: Meter,
    deadline: Deadline,
}

impl Search<'_> {
    async fn keeping(&self, kept: &Layout, enough: u32, iterations: Option<u64>) -> Found {
        let mut board = self.board.clone();
        kept.iter().for_each(|&tile| board.set(tile, Cell::Rock));
        board.budget = board.budget.saturating_sub(kept.len());
        let watch = |found: &Found| {
            self.meter.raise_to(self.deadline.share());
            if found.score >= enough || self.deadline.has_passed() {
                ControlFlow::Break(())
            } else {
                ControlFlow::Continue(())
            }
        };
        let found =
            solve_in_slices(&board, Effort { seed: self.seed, iterations, threads: None }, watch)
                .await;
        Found { layout: &found.layout | kept, ..found }
    }
}

fn step_towards(board: &Board, mine: &Layout, better: Found) -> Hint {
    let score_with = |tile: Tile| board.score(&(mine ^ &Layout::from([tile])));
    let best_change = |from: &Layout, not_in: &Layout| {
        from.difference(not_in).take(MOST_WEIGHED).copied().max_by_key(|&it| score_with(it))
    };
    let place = best_change(&better.layout, mine);
    let fits = place.is_some_and(|tile| mine.len() < board.budget && score_with(tile) > 0);
    Hint { place, lift: best_change(mine, &better.layout).filter(|_| !fits), better }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_hint_stops_at_the_score_that_is_enough() {
        let hint = hint_work(Board::drawn(1, "S..F .##. ...."), Layout::new(), None, 1, 7)
            .finish()
            .unwrap();
        assert!(
            hint.better.score == 7 && hint.better.iterations < 100_000 && hint.lift.is_none(),
            "{hint:?}"
        );
    }

    #[test]
    fn a_bookcase_that_some_best_layout_keeps_is_not_crossed_out() {
        let board = Board::drawn(2, "S.....F ....... .......");
        for (x, seed) in (1..6).zip(0..) {
            let (useful, idle) = (Tile::new(x, 0), Tile::new(0, 2));
            let hint =
                hint_work(board.clone(), [useful, idle].into(), None, seed, 10).finish().unwrap();
            assert_eq!((hint.better.score, hint.lift), (10, Some(idle)));
        }
    }
}
