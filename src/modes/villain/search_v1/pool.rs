//! The best unlike layouts so far, and the runs that are bred from them.

use std::cmp::Reverse;

use super::{
    anneal::Run,
    candidate::Candidate,
    graph::{Graph, Node},
    rng::StableRng,
};
use crate::grid::Direction;

const SIZE: usize = 12;
/// Two layouts that share this many tenths of their bookcases are one idea, and the worse goes.
const ALIKE_TENTHS: usize = 6;
/// In a full maze no two layouts are alike, and one plan's offspring would crowd out all others.
const MOST_OF_A_FAMILY: usize = 2;

pub struct Pool<'a> {
    graph: &'a Graph,
    /// The best first.
    members: Vec<Member>,
    families: u64,
    rng: StableRng,
}

#[derive(Clone)]
struct Member {
    layout: Candidate,
    family: u64,
}

impl<'a> Pool<'a> {
    pub fn new(graph: &'a Graph, seed: u64) -> Self {
        Self { graph, members: Vec::new(), families: 0, rng: StableRng::new(seed) }
    }

    /// `results` are in the order of the runs.
    pub fn admit(&mut self, runs: &[Run], results: Vec<Candidate>) {
        let built = runs.iter().zip(results).filter(|(_, layout)| !layout.walls.is_empty());
        let mut entrants: Vec<_> =
            built.map(|(run, layout)| Member { layout, family: run.family }).collect();
        entrants.append(&mut self.members);
        entrants.sort_by_key(|entrant| Reverse(entrant.layout.score));
        for entrant in entrants {
            let kin = self.members.iter().filter(|it| it.family == entrant.family).count();
            let is_new = !self.members.iter().any(|it| are_alike(&it.layout, &entrant.layout));
            if self.members.len() < SIZE && kin < MOST_OF_A_FAMILY && is_new {
                self.members.push(entrant);
            }
        }
    }

    pub fn plan(&mut self, tries: u64) -> Run {
        let (count, kind) = (self.members.len(), self.rng.below(10));
        let better_of_two = self.rng.below(count).min(self.rng.below(count));
        let (start, family, heat, most_loan) = match self.members.get(better_of_two).cloned() {
            Some(Member { layout: Candidate { walls, .. }, family }) if kind < 6 => {
                let (start, heat) = match kind {
                    0 | 1 => (self.crossed(walls), 0.3),
                    2 | 3 => (self.partly_cleared(walls), 0.3),
                    _ => (walls, 0.1 + 0.6 * self.rng.share()),
                };
                (start, family, heat, 0.4)
            }
            _ => {
                self.families += 1;
                (Vec::new(), self.families, 0.7, 0.8)
            }
        };
        let loan = most_loan * self.rng.share();
        Run { start, family, heat, loan, tries, rng: self.rng.fork() }
    }

    /// One parent's bookcases on one side of a line, and another's on the other.
    fn crossed(&mut self, mut walls: Vec<Node>) -> Vec<Node> {
        let graph = self.graph;
        let through = graph.tile(graph.floor[self.rng.below(graph.floor.len())]);
        let (dx, dy) = Direction::ALL[self.rng.below(Direction::ALL.len())].offset();
        let is_beyond = |&node: &Node| {
            let tile = graph.tile(node);
            (tile.x - through.x) * dx + (tile.y - through.y) * dy > 0
        };
        walls.retain(is_beyond);
        let mut others = self.members[self.rng.below(self.members.len())].layout.walls.clone();
        others.retain(|node| !is_beyond(node));
        while !others.is_empty() {
            walls.push(others.swap_remove(self.rng.below(others.len())));
        }
        walls
    }

    /// A parent without the bookcases round one of them.
    fn partly_cleared(&mut self, mut walls: Vec<Node>) -> Vec<Node> {
        let graph = self.graph;
        let middle = graph.tile(walls[self.rng.below(walls.len())]);
        walls.sort_by_key(|&node| {
            let tile = graph.tile(node);
            Reverse((tile.x - middle.x).pow(2) + (tile.y - middle.y).pow(2))
        });
        walls.truncate((walls.len() as f64 * (0.4 + 0.4 * self.rng.share())) as usize);
        walls
    }
}

fn are_alike(one: &Candidate, other: &Candidate) -> bool {
    let shared = one.walls.iter().filter(|wall| other.walls.binary_search(wall).is_ok()).count();
    shared * 10 >= ALIKE_TENTHS * one.walls.len().max(other.walls.len())
}
