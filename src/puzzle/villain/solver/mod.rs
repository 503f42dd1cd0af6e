//! Searches for the layout that scores most.

use std::{num::NonZeroUsize, ops::ControlFlow};

use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus, seq::IndexedRandom};

use super::{Board, Cell, Layout};

#[derive(Clone, Copy, Debug, Default)]
pub struct Effort {
    pub seed: u64,
    /// How many layouts to try. With none, the search goes on until it is stopped.
    pub iterations: Option<u64>,
    /// All the machine's, if not given. It makes no difference to the answer.
    pub threads: Option<NonZeroUsize>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Found {
    pub layout: Layout,
    pub score: u32,
    pub iterations: u64,
}

/// `watch` is often shown the best so far, and can stop the search.
pub fn solve(
    board: &Board,
    effort: Effort,
    watch: impl Fn(&Found) -> ControlFlow<()> + Sync,
) -> Found {
    const COOLING: u64 = 20_000;
    let mut dice = Xoshiro256PlusPlus::seed_from_u64(effort.seed);
    let floor: Vec<_> = board.cells().filter(|it| it.1 == Cell::Floor).map(|it| it.0).collect();
    let mut layout = Layout::new();
    let mut score = board.score(&layout);
    let mut best = Found { score, ..Found::default() };
    while board.budget > 0
        && effort.iterations.is_none_or(|most| best.iterations < most)
        && watch(&best).is_continue()
        && let Some(&tile) = floor.choose(&mut dice)
    {
        best.iterations += 1;
        let mut tried = layout.clone();
        if !tried.remove(&tile) {
            if tried.len() == board.budget
                && let Some(lifted) = layout.iter().nth(dice.random_range(0..layout.len()))
            {
                tried.remove(lifted);
            }
            tried.insert(tile);
        }
        let heat = (COOLING - best.iterations % COOLING) * u64::from(score) / COOLING / 12;
        let tried_score = board.score(&tried);
        if u64::from(tried_score) + dice.random_range(0..=heat) >= score.into() {
            (layout, score) = (tried, tried_score);
        }
        if score > best.score {
            (best.layout, best.score) = (layout.clone(), score);
        }
    }
    best
}
