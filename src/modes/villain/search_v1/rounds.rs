//! The search goes in rounds of independent runs. A round is planned before it begins and its
//! results are taken in the planned order, so neither threads nor slices have a say in the answer.

use std::ops::ControlFlow;

use super::{
    anneal::Annealer,
    candidate::Candidate,
    graph::Graph,
    pool::Pool,
    scorer::Scorer,
    team::{Search, Slice, run_lengths},
};
use crate::modes::villain::{Board, Effort, Found, Layout};

/// Also the most threads that can be kept busy.
const RUNS_A_ROUND: usize = 32;
/// A run's tries grow with the power of 1.5 of the bookcases, times this and the round's number.
const TRIES: u64 = 24;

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

    let search = Search::new(&graph, bare, &watch);
    let is_stopped = || search.report(&Candidate::default(), 0).is_break();
    let mut annealers = Vec::new();
    annealers.resize_with(effort.threads().min(RUNS_A_ROUND), || {
        let mut scorer = Scorer::best_for(&graph);
        scorer.is_stopped = &is_stopped;
        Annealer::new(&graph, scorer)
    });
    let mut pool = Pool::new(&graph, effort.seed);
    let mut unplanned = effort.iterations.unwrap_or(u64::MAX);
    let bookcases = graph.useful_budget() as u64;
    let mut length = 0;
    while unplanned > 0 && search.may_go_on() {
        length += TRIES * bookcases * bookcases.isqrt();
        let lengths = run_lengths(&mut unplanned, length).take(RUNS_A_ROUND);
        let runs = Vec::from_iter(lengths.map(|tries| pool.plan(tries)));
        let results = search.round(&runs, &mut annealers, slice).await;
        pool.admit(&runs, results);
    }
    search.found()
}
