//! The search goes in rounds of independent runs. A round is planned before it begins and its
//! results are taken in the planned order, so neither threads nor slices have a say in the answer.

use std::{
    ops::ControlFlow,
    sync::{
        Mutex, MutexGuard, OnceLock, PoisonError,
        atomic::{AtomicUsize, Ordering},
    },
};

use super::{
    anneal::{Annealer, Candidate, Run},
    flood,
    graph::Graph,
    pool::Pool,
    scorer::Scorer,
};
use crate::{
    modes::villain::{Board, Effort, Found, Layout},
    platform::{
        threads,
        work::{Work, end_slice},
    },
};

/// Also the most threads that can be kept busy.
const RUNS_A_ROUND: usize = 32;
/// A run's tries grow with the power of 1.5 of the bookcases, times this and the round's number.
const TRIES: u64 = 24;

/// How much of a search is done between two ends of a slice.
#[derive(Clone, Copy)]
pub enum Slice {
    /// A few milliseconds.
    Short,
    /// For a caller that only waits, since threads stand idle at the end of each slice.
    WholeRound,
}

impl Slice {
    /// For each thread.
    fn reports(self) -> usize {
        match self {
            Self::Short => 8,
            Self::WholeRound => usize::MAX,
        }
    }
}

/// `watch` is often shown the best so far, by one thread at a time, and can stop the search. If
/// no bookcase could change the score, there is no search.
pub async fn search(
    board: &Board,
    effort: Effort,
    slice: Slice,
    watch: impl Fn(&Found) -> ControlFlow<()> + Send + Sync,
) -> Found {
    let graph = Graph::new(board);
    let bare = Found { score: board.score(&Layout::new()), ..Found::default() };
    if graph.budget == 0 || bare.score == 0 && !graph.has_trapdoors() {
        return bare;
    }
    let threads = effort.threads.map_or_else(threads::available_in_background, usize::from);
    let search = Search::new(&graph, bare, &watch);
    let is_stopped = || search.report(&Candidate::default(), 0).is_break();
    let mut annealers = Vec::new();
    annealers.resize_with(threads.min(RUNS_A_ROUND), || {
        let mut scorer = Scorer::new(&graph, flood::best_for(&graph));
        scorer.is_stopped = &is_stopped;
        Annealer::new(&graph, scorer)
    });
    let mut pool = Pool::new(&graph, effort.seed);
    let mut unplanned = effort.iterations.unwrap_or(u64::MAX);
    let bookcases = graph.useful_budget() as u64;
    let mut length = 0;
    while unplanned > 0 && search.may_go_on() {
        length += TRIES * bookcases * bookcases.isqrt();
        let mut runs = Vec::new();
        while unplanned > 0 && runs.len() < RUNS_A_ROUND {
            let tries = unplanned.min(length);
            unplanned -= tries;
            runs.push(pool.plan(tries));
        }
        let results = search.round(&runs, &mut annealers, slice).await;
        pool.admit(&runs, results);
    }
    search.tally().found.clone()
}

/// What the threads share.
struct Search<'a> {
    graph: &'a Graph,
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
        graph: &'a Graph,
        found: Found,
        watch: &'a (dyn Fn(&Found) -> ControlFlow<()> + Sync),
    ) -> Self {
        let best = Candidate { score: found.score, walls: Vec::new() };
        Self { graph, watch, tally: Mutex::new(Tally { best, verdict: watch(&found), found }) }
    }

    fn tally(&self) -> MutexGuard<'_, Tally> {
        self.tally.lock().unwrap_or_else(PoisonError::into_inner)
    }

    async fn round(
        &self,
        runs: &[Run],
        annealers: &mut [Annealer<'_>],
        slice: Slice,
    ) -> Vec<Candidate> {
        let (taken, results) = (AtomicUsize::new(0), vec![OnceLock::new(); runs.len()]);
        let mut workers = Vec::new();
        for annealer in annealers.iter_mut().take(runs.len()) {
            workers.push(Some(Work::new(|_| self.take_runs(annealer, runs, &taken, &results))));
        }
        while !workers.is_empty() {
            advance_together(&mut workers, slice);
            end_slice().await;
        }
        drop(workers);
        results.into_iter().filter_map(OnceLock::into_inner).collect()
    }

    async fn take_runs(
        &self,
        annealer: &mut Annealer<'_>,
        runs: &[Run],
        taken: &AtomicUsize,
        results: &[OnceLock<Candidate>],
    ) {
        while self.may_go_on()
            && let nth = taken.fetch_add(1, Ordering::Relaxed)
            && let Some(run) = runs.get(nth)
        {
            let best = annealer.run(run, |it, tries| self.report(it, tries)).await;
            results[nth].get_or_init(|| best);
        }
    }

    fn may_go_on(&self) -> bool {
        self.tally().verdict.is_continue()
    }

    fn report(&self, candidate: &Candidate, tries: u64) -> ControlFlow<()> {
        let Tally { best, found, verdict } = &mut *self.tally();
        found.iterations += tries;
        // The bookcases break ties, since which thread came first must not.
        if (candidate.merit(), &candidate.walls) > (best.merit(), &best.walls) {
            best.clone_from(candidate);
            found.score = best.score;
            found.layout = best.walls.iter().map(|&wall| self.graph.tile(wall)).collect();
        }
        if verdict.is_continue() {
            *verdict = (self.watch)(found);
        }
        *verdict
    }
}

/// Does one slice, and drops the workers that find no run left.
fn advance_together(workers: &mut Vec<Option<Work<()>>>, slice: Slice) {
    let (reports, most) = (AtomicUsize::new(0), slice.reports().saturating_mul(workers.len()));
    threads::work_together_in_background(workers, |worker| {
        while worker.is_some() && reports.fetch_add(1, Ordering::Relaxed) < most {
            worker.take_if(|work| work.advance().is_break());
        }
    });
    workers.retain(Option::is_some);
}
