//! Searches for the layout that scores most. `docs/solver.md` has the method.
//!
//! The search goes in rounds of independent runs. A round is planned before it begins and its
//! results are taken in the planned order, so threads have no say in the answer.

mod anneal;
mod course;

use std::{
    num::NonZeroUsize,
    ops::ControlFlow,
    sync::{
        Mutex, MutexGuard, OnceLock, PoisonError,
        atomic::{AtomicUsize, Ordering},
    },
};

use self::{
    anneal::{Annealer, Candidate, Run},
    course::Course,
    pool::Pool,
    scorer::Scorer,
};
use super::{Board, Layout};
use crate::platform::threads::{self, work_together};

pub(super) mod dice;
mod draft;
mod flood;
mod moves;
mod pool;
mod scorer;
#[cfg(test)]
mod tests;

/// Also the most threads that can be kept busy.
const RUNS_A_ROUND: usize = 32;
/// A run's tries grow with the power of 1.5 of the bookcases, times this and the round's number.
const TRIES: u64 = 24;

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

/// `watch` is often shown the best so far, by one thread at a time, and can stop the search. If
/// no bookcase could change the score, there is no search.
pub fn solve(
    board: &Board,
    effort: Effort,
    watch: impl Fn(&Found) -> ControlFlow<()> + Sync,
) -> Found {
    let course = Course::new(board);
    let bare = Found { score: board.score(&Layout::new()), ..Found::default() };
    if course.budget == 0 || bare.score == 0 && !course.has_trapdoors() {
        return bare;
    }
    let threads = effort.threads.map_or_else(threads::available, usize::from);
    let annealer = |_| Annealer::new(&course, Scorer::new(&course, flood::best_for(&course)));
    let mut annealers: Vec<_> = (0..threads.min(RUNS_A_ROUND)).map(annealer).collect();
    let search = Search::new(&course, bare, &watch);
    let mut pool = Pool::new(&course, effort.seed);
    let mut unplanned = effort.iterations.unwrap_or(u64::MAX);
    let bookcases = course.useful_budget() as u64;
    let mut length = 0;
    while unplanned > 0 && search.tally().verdict.is_continue() {
        length += TRIES * bookcases * bookcases.isqrt();
        let mut runs = Vec::new();
        while unplanned > 0 && runs.len() < RUNS_A_ROUND {
            let tries = unplanned.min(length);
            unplanned -= tries;
            runs.push(pool.plan(tries));
        }
        pool.admit(&runs, search.round(&runs, &mut annealers));
    }
    search.tally().found.clone()
}

/// What the threads share.
struct Search<'a> {
    course: &'a Course,
    watch: &'a (dyn Fn(&Found) -> ControlFlow<()> + Sync),
    tally: Mutex<Tally>,
}

struct Tally {
    best: Candidate,
    found: Found,
    verdict: ControlFlow<()>,
}

impl<'a> Search<'a> {
    fn new(
        course: &'a Course,
        found: Found,
        watch: &'a (dyn Fn(&Found) -> ControlFlow<()> + Sync),
    ) -> Self {
        let best = Candidate { score: found.score, walls: Vec::new() };
        Self { course, watch, tally: Mutex::new(Tally { best, verdict: watch(&found), found }) }
    }

    fn tally(&self) -> MutexGuard<'_, Tally> {
        self.tally.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn round(&self, runs: &[Run], annealers: &mut [Annealer]) -> Vec<Candidate> {
        let results: Vec<_> = runs.iter().map(|_| OnceLock::new()).collect();
        let taken = AtomicUsize::new(0);
        let work = |annealer: &mut Annealer| {
            while self.tally().verdict.is_continue()
                && let nth = taken.fetch_add(1, Ordering::Relaxed)
                && let Some(run) = runs.get(nth)
            {
                results[nth].get_or_init(|| annealer.run(run, |it, tries| self.report(it, tries)));
            }
        };
        let busy = annealers.len().min(runs.len());
        work_together(&mut annealers[..busy], work);
        results.into_iter().filter_map(OnceLock::into_inner).collect()
    }

    fn report(&self, candidate: &Candidate, tries: u64) -> ControlFlow<()> {
        let Tally { best, found, verdict } = &mut *self.tally();
        found.iterations += tries;
        // The bookcases break ties, since which thread came first must not.
        if (candidate.merit(), &candidate.walls) > (best.merit(), &best.walls) {
            best.clone_from(candidate);
            found.score = best.score;
            found.layout = best.walls.iter().map(|&wall| self.course.tile(wall)).collect();
        }
        if verdict.is_continue() {
            *verdict = (self.watch)(found);
        }
        *verdict
    }
}
