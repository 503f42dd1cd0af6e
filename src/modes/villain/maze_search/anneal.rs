//! One run: a population of mazes cools, and at each stage the best take the place of the worst.
//!
//! Heat and prices are counted in legs of the walk, since a corridor is walked once a leg at most.

use std::{cmp::Reverse, ops::ControlFlow};

use super::{
    reroute::{Rerouted, Rerouter},
    skeleton::Skeleton,
    tree::Tree,
};
use crate::{
    modes::villain::search_v1::{Candidate, Graph, Node, Runner, Scorer, StableRng},
    platform::work::end_slice,
};

const POPULATION: usize = 24;
const STAGES: u64 = 20;
const HEAT: [f64; 2] = [1.1, 0.2];
/// Of a tile of corridor, at first. It keeps side branches short, to leave room for the main way.
const PRICE: f64 = 0.22;
/// The most that joining other places is hoped to gain. A move that needs more is not scored.
const HOPE: f64 = 2.0;
/// So many cost about as much as one try of the general search, and count as one iteration.
const MOVES_A_TRY: u64 = 8;
/// Shared among the board's nodes.
const TRIES_A_REPORT: usize = 1 << 16;
const PLANTINGS: usize = 64;

pub struct Run {
    pub tries: u64,
    pub rng: StableRng,
}

pub struct Annealer<'a> {
    /// A marker that every walk visits.
    root: Node,
    legs: f64,
    pub(super) tree: Tree<'a>,
    skeleton: Skeleton<'a>,
    weights: Vec<Option<u32>>,
    pub(super) score: u32,
    /// Of all the corridors.
    length: u32,
    /// The skeleton's score is not believed until this has given it too.
    scorer: Scorer<'a>,
}

#[derive(Clone)]
struct Member {
    open: Vec<bool>,
    /// Its scores, summed over the second half of the last stage.
    merit: u64,
}

impl<'a> Annealer<'a> {
    pub fn new(graph: &'a Graph, root: Node) -> Self {
        Self {
            root,
            legs: legs(graph) as f64,
            tree: Tree::new(graph),
            skeleton: Skeleton::new(graph),
            weights: vec![None; graph.links.len()],
            score: 0,
            length: 0,
            scorer: Scorer::best_for(graph),
        }
    }

    /// Says whether it found a maze that joins all the markers with no loop.
    pub fn plant(&mut self, rng: &mut StableRng) -> bool {
        (0..PLANTINGS).any(|_| {
            self.tree = Tree::plant(self.tree.graph, self.root, rng);
            self.rescore()
        })
    }

    fn rescore(&mut self) -> bool {
        self.skeleton.score(&self.tree, self.root).map(|score| self.adopt(score)).is_some()
    }

    /// Keeps the tree that was last scored, less whatever its walk does not need.
    fn adopt(&mut self, score: u32) {
        (self.score, self.length) = (score, self.skeleton.length);
        self.weights.fill(None);
        self.weights[self.root as usize] = Some(0);
        self.skeleton.weigh(&self.tree, |node, weight| self.weights[node as usize] = weight);
        for &node in &self.tree.graph.floor {
            if self.tree.is_open(node) && self.weights[node as usize].is_none() {
                self.tree.toggle(node);
            }
        }
        self.tree.keep();
    }

    /// `progress` goes from 0 to 1.
    #[inline]
    pub(super) fn try_move(&mut self, progress: f64, rng: &mut StableRng) {
        let mover = Rerouter { tree: &mut self.tree, weights: &self.weights, rng, is_local: true };
        let Some(Rerouted { weight, growth, is_local }) = mover.reroute() else {
            return self.tree.undo();
        };
        let price = self.legs * PRICE * (1.0 - progress);
        let luck = self.legs * (HEAT[0] + (HEAT[1] - HEAT[0]) * progress) * rng.luck();
        let gain = (f64::from(weight) - price) * f64::from(growth) + luck;
        let worth = |score: u32, length: u32| f64::from(score) - price * f64::from(length);
        if is_local && gain >= 0.0 {
            self.score = self.score.saturating_add_signed(weight as i32 * growth);
            self.length = self.length.saturating_add_signed(growth);
            self.tree.changes.iter().for_each(|&node| self.weights[node as usize] = Some(weight));
            self.tree.keep();
        } else if !is_local
            && gain + self.legs * HOPE >= 0.0
            && let Some(score) = self.skeleton.score(&self.tree, self.root)
            && worth(score, self.skeleton.length) + luck >= worth(self.score, self.length)
        {
            self.adopt(score);
        } else {
            self.tree.undo();
        }
    }

    /// The score by the rules, or 0 for a layout past the budget.
    pub(super) fn verify(&mut self, walls: &[Node]) -> u32 {
        self.scorer.toggle(walls);
        let score = self.scorer.score(|_, _| true);
        self.scorer.toggle(walls);
        score.filter(|_| walls.len() <= self.tree.graph.budget).unwrap_or(0)
    }

    fn consider(&mut self, best: &mut Candidate) {
        let walls = self.tree.walls();
        let score = self.verify(&walls);
        if score > best.score {
            *best = Candidate { walls, score };
        }
    }
}

impl Runner for Annealer<'_> {
    type Run = Run;

    async fn run(
        &mut self,
        run: &Run,
        mut report: impl FnMut(&Candidate, u64) -> ControlFlow<()> + Send,
    ) -> Candidate {
        let (mut rng, mut best) = (run.rng.clone(), Candidate::default());
        let batch = (TRIES_A_REPORT / self.weights.len()).max(1) as u64;
        // A short run is better spent on one maze than spread over many.
        let size = (run.tries * MOVES_A_TRY / STAGES / self.weights.len() as u64 / 4)
            .clamp(1, POPULATION as u64);
        let mut members = Vec::new();
        for _ in 0..size {
            if self.plant(&mut rng) {
                members.push(Member { open: self.tree.open(), merit: 0 });
            }
            end_slice().await;
        }
        let (turns, mut tried, mut highest) = (STAGES * members.len() as u64, 0, 0);
        for turn in 0..turns {
            let place = turn as usize % members.len();
            if place == 0 {
                members.sort_by_key(|member| Reverse(member.merit));
                let kept = members.len() - members.len() / 4;
                members.truncate(kept);
                members.extend_from_within(..(turns / STAGES) as usize - kept);
            }
            self.tree.copy(&members[place].open);
            self.rescore();
            let (first, end, mut merit) = (tried, run.tries * (turn + 1) / turns, 0);
            while tried < end {
                let count = batch.min(end - tried);
                for nth in (tried - first) * MOVES_A_TRY..(tried - first + count) * MOVES_A_TRY {
                    let within = nth as f64 / ((end - first) * MOVES_A_TRY) as f64;
                    let stage = (turn / members.len() as u64) as f64;
                    self.try_move((stage + within) / STAGES as f64, &mut rng);
                    merit += if within > 0.5 { u64::from(self.score) } else { 0 };
                    if self.score > highest {
                        highest = self.score;
                        self.consider(&mut best);
                    }
                }
                tried += count;
                if report(&best, count).is_break() {
                    return best;
                }
                end_slice().await;
            }
            members[place] = Member { open: self.tree.open(), merit };
        }
        // With no maze to begin from, the tries are spent all the same.
        _ = report(&best, run.tries - tried);
        best
    }
}

/// The most that a walk can have.
pub fn legs(graph: &Graph) -> usize {
    let trapdoors = graph.landings.iter().flatten().count();
    graph.walkers.iter().map(|walker| walker.targets.len() + trapdoors).sum()
}
