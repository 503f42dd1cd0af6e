//! Plans made as a person might make them: nearest first, and then one small change at a time.

use std::time::Duration;

use rand::{SeedableRng, rngs::Xoshiro256PlusPlus, seq::IteratorRandom};

use super::{
    Puzzle,
    board::{Board, Move},
    position::Position,
};
use crate::platform::{
    clock::Deadline,
    work::{Work, end_slice},
};

const ATTEMPTS: usize = 60;
/// Each attempt begins with so many changes for better or worse, of at most so many tried.
const SHAKES: usize = 2;
const SHAKES_TRIED: usize = 30;
/// Each attempt tries so many more changes than the last.
const PATIENCE: usize = 6;
/// The game's own levels take far less.
const MOST_TIME: Duration = Duration::from_secs(4);

#[derive(Clone, Copy)]
pub(super) enum Change {
    Insert(usize, Move),
    Replace(usize, Move),
    Remove(usize),
    Shift {
        from: usize,
        to: usize,
    },
    Swap(usize, usize),
    /// Both ends included.
    Reverse(usize, usize),
}

impl Change {
    pub(super) fn all(stops: usize, moves: &[Move]) -> impl Iterator<Item = Self> {
        let added = (0..stops).flat_map(|at| {
            moves.iter().flat_map(move |&step| [Self::Insert(at, step), Self::Replace(at, step)])
        });
        let pairs = (0..stops).flat_map(|last| (0..last).map(move |first| (first, last)));
        let reordered = pairs.flat_map(|(a, b)| {
            [
                Self::Shift { from: a, to: b },
                Self::Shift { from: b, to: a },
                Self::Swap(a, b),
                Self::Reverse(a, b),
            ]
        });
        added.chain((0..stops).map(Self::Remove)).chain(reordered)
    }

    pub(super) fn made_to(self, plan: &[Move]) -> Vec<Move> {
        let mut plan = plan.to_vec();
        match self {
            Self::Insert(at, step) => plan.insert(at, step),
            Self::Replace(at, step) => plan[at] = step,
            Self::Remove(at) => _ = plan.remove(at),
            Self::Shift { from, to } => {
                let step = plan.remove(from);
                plan.insert(to, step);
            }
            Self::Swap(a, b) => plan.swap(a, b),
            Self::Reverse(first, last) => plan[first..=last].reverse(),
        }
        plan
    }
}

impl Board<'_> {
    /// The ticks by which everyone is free, with the moves that were made. As in a run, a move that cannot be made is skipped.
    pub(super) fn try_plan(
        &mut self,
        mut position: Position,
        plan: &[Move],
    ) -> Option<(u64, Vec<Move>)> {
        let (mut ticks, mut made) = (0, Vec::new());
        for &step in plan {
            if let Ok(outcome) = self.play(position, step) {
                (position, ticks) = (outcome.position, ticks + outcome.ticks);
                made.push(step);
            }
            if self.puzzle.waiting(position).next().is_none() {
                return Some((ticks, made));
            }
        }
        None
    }
}

impl Puzzle {
    /// The ticks of the solver's attempts, from hasty to patient. A level always gives the same, unless time runs out.
    pub fn attempts_work(&self) -> Work<'static, Vec<u64>> {
        let puzzle = self.clone();
        Work::new(|_| async move {
            puzzle.attempts(Deadline::after(MOST_TIME)).await.unwrap_or_default()
        })
    }

    async fn attempts(&self, deadline: Deadline) -> Option<Vec<u64>> {
        let ((mut board, start), mut rng) =
            (Board::new(self), Xoshiro256PlusPlus::seed_from_u64(0));
        let (first, moves) =
            (board.first_plan(start, &mut || !deadline.has_passed()).await?, board.moves());
        let mut times = Vec::new();
        for attempt in 0..ATTEMPTS {
            let ((mut ticks, mut plan), mut shakes) = ((first.ticks, first.moves.clone()), 0);
            for tried in 0..SHAKES_TRIED + attempt * PATIENCE {
                let changed = Change::all(plan.len(), &moves).choose(&mut rng)?.made_to(&plan);
                let is_shaking = tried < SHAKES_TRIED && shakes < SHAKES;
                if let Some(next) =
                    board.try_plan(start, &changed).filter(|it| is_shaking || it.0 <= ticks)
                {
                    ((ticks, plan), shakes) = (next, shakes + 1);
                }
                if deadline.has_passed() {
                    return Some(times);
                }
                end_slice().await;
            }
            times.push(ticks);
        }
        Some(times)
    }
}
