//! Threads that share out a round of runs, and the best that any of them has found.

use std::{
    ops::ControlFlow,
    sync::{
        Mutex, MutexGuard, OnceLock, PoisonError,
        atomic::{AtomicUsize, Ordering},
    },
};

use super::{candidate::Candidate, graph::Graph};
use crate::{
    modes::villain::Found,
    platform::{
        threads,
        work::{Work, end_slice},
    },
};

/// One thread's scratch space, with which it does run after run.
pub trait Runner: Send {
    /// A run's plan, which alone decides its result.
    type Run: Sync;

    /// `report` often gets the best so far, with the number of tries since it last did, and each
    /// report ends a slice.
    fn run(
        &mut self,
        run: &Self::Run,
        report: impl FnMut(&Candidate, u64) -> ControlFlow<()> + Send,
    ) -> impl Future<Output = Candidate> + Send;
}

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

/// What the threads share.
pub struct Search<'a> {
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
    pub fn new(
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

    pub fn found(&self) -> Found {
        self.tally().found.clone()
    }

    pub async fn round<R: Runner>(
        &self,
        runs: &[R::Run],
        runners: &mut [R],
        slice: Slice,
    ) -> Vec<Candidate> {
        let (taken, results) = (AtomicUsize::new(0), vec![OnceLock::new(); runs.len()]);
        let mut workers = Vec::new();
        for runner in runners.iter_mut().take(runs.len()) {
            workers.push(Some(Work::new(|_| self.take_runs(runner, runs, &taken, &results))));
        }
        while !workers.is_empty() {
            advance_together(&mut workers, slice);
            end_slice().await;
        }
        drop(workers);
        results.into_iter().filter_map(OnceLock::into_inner).collect()
    }

    async fn take_runs<R: Runner>(
        &self,
        runner: &mut R,
        runs: &[R::Run],
        taken: &AtomicUsize,
        results: &[OnceLock<Candidate>],
    ) {
        while self.may_go_on()
            && let nth = taken.fetch_add(1, Ordering::Relaxed)
            && let Some(run) = runs.get(nth)
        {
            let best = runner.run(run, |it, tries| self.report(it, tries)).await;
            results[nth].get_or_init(|| best);
        }
    }

    pub fn may_go_on(&self) -> bool {
        self.tally().verdict.is_continue()
    }

    pub fn report(&self, candidate: &Candidate, tries: u64) -> ControlFlow<()> {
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

/// Takes the tries of one run after another out of those that are left.
pub fn run_lengths(unplanned: &mut u64, length: u64) -> impl Iterator<Item = u64> {
    std::iter::from_fn(move || {
        let tries = length.min(*unplanned);
        *unplanned -= tries;
        (tries > 0).then_some(tries)
    })
}
