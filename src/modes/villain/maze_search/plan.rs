//! Which boards the search suits, and its rounds.

use std::ops::ControlFlow;

use super::anneal::{Annealer, Run, legs};
use crate::modes::villain::{
    Board, Cell, Effort, Found, Layout, Marker,
    search_v1::{Graph, Node, Search, Slice, StableRng, run_lengths},
};

/// In tiles of floor. On fewer, the general search does as well, and may also use loops.
const FLOOR: std::ops::RangeInclusive<usize> = 150..=128 * 128;
/// With fewer there is little to choose between one tree and another, and the same holds.
const LEAST_LEGS: usize = 4;
const RUNS_A_ROUND: usize = 8;
/// For each tile of floor, in the first round.
const TRIES: u64 = 64;
const GROWTH: u64 = 4;

pub struct MazeSearch {
    graph: Graph,
    root: Node,
    bare: Found,
}

impl MazeSearch {
    /// Nothing unless the floor and the legs are within the limits above, bookcases are ample, there
    /// is no barrier, some stop has only one copy, and a maze with no loop can be planted.
    pub fn of(board: &Board) -> Option<Self> {
        let floor = board.cells().filter(|&(_, cell)| cell == Cell::Floor).count();
        let has_barrier =
            board.cells().any(|(_, cell)| matches!(cell, Cell::Marked(Marker::Barrier(_))));
        if !FLOOR.contains(&floor) || board.budget < floor * 2 / 3 || has_barrier {
            return None;
        }
        let graph = Graph::new(board);
        let walker = graph.walkers.first().filter(|_| legs(&graph) >= LEAST_LEGS)?;
        let stops = walker.targets.iter().chain([&walker.start]);
        let root =
            stops.map(|&it| &graph.groups[usize::from(it)]).find(|copies| copies.len() == 1)?[0];
        let bare = Found { score: board.score(&Layout::new()), ..Found::default() };
        let can_plant = Annealer::new(&graph, root).plant(&mut StableRng::new(0));
        can_plant.then_some(Self { graph, root, bare })
    }

    #[cfg(test)]
    pub(super) fn annealer(&self) -> Annealer<'_> {
        Annealer::new(&self.graph, self.root)
    }

    /// As [`search_v1::search`](crate::modes::villain::search_v1::search).
    pub async fn search(
        self,
        effort: Effort,
        slice: Slice,
        watch: impl Fn(&Found) -> ControlFlow<()> + Send + Sync,
    ) -> Found {
        let search = Search::new(&self.graph, self.bare, &watch);
        let annealers =
            (0..effort.threads().min(RUNS_A_ROUND)).map(|_| Annealer::new(&self.graph, self.root));
        let (mut annealers, mut rng) = (Vec::from_iter(annealers), StableRng::new(effort.seed));
        let mut unplanned = effort.iterations.unwrap_or(u64::MAX);
        let mut length = TRIES * self.graph.floor.len() as u64;
        while unplanned > 0 && search.may_go_on() {
            let lengths = run_lengths(&mut unplanned, length).take(RUNS_A_ROUND);
            let runs = Vec::from_iter(lengths.map(|tries| Run { tries, rng: rng.fork() }));
            search.round(&runs, &mut annealers, slice).await;
            length *= GROWTH;
        }
        search.found()
    }
}
