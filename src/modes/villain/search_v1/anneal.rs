//! One run of simulated annealing.
//!
//! Heat and prices are counted in what a bookcase is worth on average, so that the same numbers
//! suit every board.

use std::{cmp::Reverse, mem, ops::ControlFlow};

use super::{
    candidate::Candidate,
    draft::Draft,
    graph::{Graph, Node},
    moves::{self, Move, Mover},
    rng::StableRng,
    scorer::{NODES_A_REPORT, Scorer, Split},
    team::Runner,
};
use crate::platform::work::end_slice;

const FINAL_HEAT: f64 = 0.05;
/// Of a bookcase, for each unit of heat. It clears away those that do nothing.
const PRICE: f64 = 0.35;
/// The share of a run by which its loan is paid back.
const LOAN_TERM: f64 = 0.75;
/// How many bookcases are weighed, to find one that can be spared.
const SPARES_WEIGHED: usize = 48;
/// The route only suggests where to build, so it may be this many tries old.
const ROUTE_AGE: u64 = 32;
/// A try is dropped unless it would do if the legs to come grew by this much.
const HOPE: f64 = 1.04;
const HOPE_WHEN_RESHAPED: f64 = 1.2;

pub struct Run {
    /// Placed in turn, but for those that would seal the way or pass the budget.
    pub start: Vec<Node>,
    /// That of its first parent, or else a new one.
    pub family: u64,
    pub heat: f64,
    /// Bookcases to spare at first, as a share of the budget. With them a run finds wide
    /// enclosures, which it then tightens.
    pub loan: f64,
    pub tries: u64,
    pub rng: StableRng,
}

pub struct Annealer<'a> {
    graph: &'a Graph,
    pub(super) draft: Draft<'a>,
    deck: Vec<Move>,
    scorer: Scorer<'a>,
    route: Vec<Node>,
    splits: Vec<Split>,
    /// 0 while the way is sealed.
    pub(super) score: u32,
}

impl<'a> Annealer<'a> {
    pub fn new(graph: &'a Graph, scorer: Scorer<'a>) -> Self {
        let (draft, deck) = (Draft::new(graph), moves::deck(graph));
        Self { graph, draft, deck, scorer, route: Vec::new(), splits: Vec::new(), score: 0 }
    }

    /// Says whether the move was kept.
    pub(super) fn try_move(&mut self, heat: f64, allowance: usize, rng: &mut StableRng) -> bool {
        let is_reshaped = Mover { draft: &mut self.draft, rng, route: &self.route, allowance }
            .propose(&self.deck);
        let hope = if is_reshaped { HOPE_WHEN_RESHAPED } else { HOPE };
        let (score, splits) = (self.score, &self.splits);
        let worth = f64::from(score) / self.graph.useful_budget() as f64;
        let added = self.draft.count as f64 - self.draft.walls.len() as f64;
        // The luck is drawn first, so that the scorer knows when to give up.
        let needed = f64::from(score) + heat * worth * (PRICE * added - rng.luck());
        self.scorer.toggle(&self.draft.changes);
        let scored = self.scorer.score(|nth, new| {
            // After other falls, the legs to come are nothing like what they were.
            let Some(old) = splits.get(nth).filter(|old| old.falls == new.falls) else {
                return true;
            };
            f64::from(new.steps) + f64::from(score.saturating_sub(old.steps)) * hope >= needed
        });
        let is_kept = score == 0 || scored.is_some_and(|steps| f64::from(steps) >= needed);
        if is_kept {
            self.draft.keep();
            self.score = scored.unwrap_or(0);
            mem::swap(&mut self.splits, &mut self.scorer.splits);
        } else {
            self.scorer.toggle(&self.draft.changes);
            self.draft.undo();
        }
        is_kept
    }

    pub(super) fn start_from(&mut self, walls: &[Node]) {
        while let Some(&wall) = self.draft.walls.last() {
            self.toggle(wall);
        }
        // A trapdoor can seal a bare board, which some of the bookcases then open.
        let mut is_open = self.scorer.score(|_, _| true).is_some();
        for &wall in walls {
            if self.draft.count == self.graph.budget {
                break;
            }
            if is_open && self.score_if_toggled(wall).is_none() {
                continue;
            }
            self.toggle(wall);
            is_open = is_open || self.scorer.score(|_, _| true).is_some();
        }
        self.walk();
    }

    fn lift_spare(&mut self, rng: &mut StableRng) {
        let count = self.draft.count;
        let first = rng.below(count);
        let weighed = (first..first + count.min(SPARES_WEIGHED)).map(|nth| {
            let wall = self.draft.walls[nth % count];
            (self.score_if_toggled(wall), wall)
        });
        if let Some((_, spare)) = weighed.max() {
            self.toggle(spare);
            self.walk();
        }
    }

    fn score_if_toggled(&mut self, node: Node) -> Option<u32> {
        self.scorer.toggle(&[node]);
        let score = self.scorer.score(|_, _| true);
        self.scorer.toggle(&[node]);
        score
    }

    fn toggle(&mut self, node: Node) {
        self.scorer.toggle(&[node]);
        self.draft.toggle(node);
        self.draft.keep();
    }

    fn walk(&mut self) {
        self.score = self.scorer.walk(&mut self.route).unwrap_or(0);
        mem::swap(&mut self.splits, &mut self.scorer.splits);
    }
}

impl Runner for Annealer<'_> {
    type Run = Run;

    /// Gives the best layout of the run's second half, so as not to give back its start. It reports
    /// the best of the present half.
    async fn run(
        &mut self,
        run: &Run,
        mut report: impl FnMut(&Candidate, u64) -> ControlFlow<()> + Send,
    ) -> Candidate {
        let (budget, mut rng) = (self.graph.budget, run.rng.clone());
        let batch = (NODES_A_REPORT / self.graph.most_searched()).max(1) as u64;
        self.start_from(&run.start);
        let (mut best, mut reported, mut is_stale) = (Candidate::default(), 0, false);
        for tried in 1..=run.tries {
            let progress = tried as f64 / run.tries as f64;
            let loan = run.loan * (1.0 - progress / LOAN_TERM).max(0.0);
            let allowance = budget + (budget as f64 * loan + 0.5) as usize;
            while self.draft.count > allowance {
                self.lift_spare(&mut rng);
            }
            if tried % ROUTE_AGE == 0 && mem::take(&mut is_stale) {
                self.walk();
            }
            let heat = run.heat + (FINAL_HEAT - run.heat) * progress;
            is_stale |= self.try_move(heat, allowance, &mut rng);
            let count = self.draft.count;
            if count <= budget && (self.score, Reverse(count)) > best.merit() {
                best.score = self.score;
                best.walls.clone_from(&self.draft.walls);
                best.walls.sort_unstable();
            }
            let is_half_way = tried == run.tries / 2;
            if is_half_way || tried == run.tries || tried - reported == batch {
                if report(&best, tried - mem::replace(&mut reported, tried)).is_break() {
                    break;
                }
                if is_half_way {
                    best = Candidate::default();
                }
                end_slice().await;
            }
        }
        best
    }
}
