//! A* over every plan that a player could make.

use std::{cmp::Reverse, collections::BinaryHeap, mem};

use fnv::FnvHashMap;

use super::{
    Plan, Puzzle,
    board::{Board, Move},
    position::Position,
};
use crate::platform::work::{Work, end_slice};

/// A search gives up sooner than fill more memory than this.
const MOST_BYTES: usize = 1 << 29;
/// On a large map, one position's moves take seconds. So this many cells force a checkpoint.
const CELLS_A_CHECKPOINT: usize = 1 << 20;
/// A few milliseconds' worth, where trying a position counts as [`CELLS_A_POSITION`].
const CELLS_A_SLICE: usize = 1 << 18;
const CELLS_A_POSITION: usize = 1 << 10;
const FEW_CAPTIVES: usize = 8;

#[derive(Clone, Debug, PartialEq)]
pub struct Solution {
    /// The best plan found, and its ticks.
    pub best: Option<(Plan, u64)>,
    /// No plan is quicker or, if none was found, there is none.
    pub is_proved: bool,
}

/// The search was stopped before it knew.
#[derive(Debug)]
pub struct Unfinished;

/// Moves from some position, with where they lead and the ticks that they take.
pub struct Continuation {
    pub moves: Vec<Move>,
    pub end: Position,
    pub ticks: u64,
}

impl Continuation {
    fn extend(&mut self, part: Self) {
        self.moves.extend(part.moves);
        (self.end, self.ticks) = (part.end, self.ticks + part.ticks);
    }
}

/// What a search is after.
pub struct Query<'a> {
    pub moves: &'a [Move],
    /// Ticks that must still pass at the least. It is zero exactly when the goal is met.
    pub estimate: &'a (dyn Fn(&mut Board, Position) -> u64 + Sync),
    pub most_ticks: u64,
}

/// Ticks, and then stops, so that a best plan has no idle one.
type Cost = (u64, u32);

struct Node {
    position: Position,
    cost: Cost,
    came_by: Option<(usize, Move)>,
}

impl Puzzle {
    /// `may_go_on` is asked before each position is tried, and on a large map between its moves.
    pub fn solve(&self, may_go_on: impl FnMut() -> bool + Send) -> Solution {
        Work::new(|_| self.solve_in_slices(may_go_on)).finish()
    }

    /// As [`Self::solve`], for use in a [`Work`].
    pub async fn solve_in_slices(&self, mut may_go_on: impl FnMut() -> bool) -> Solution {
        if self.walled_off().is_some() {
            return Solution { best: None, is_proved: true };
        }
        let (mut board, start) = Board::new(self);
        // Something to show if the search is cut short, and a time for it to beat.
        let plain = board.first_plan(start, &mut may_go_on).await;
        let most_ticks = plain.as_ref().map_or(u64::MAX, |plain| plain.ticks);
        let best = board.finish(start, most_ticks, &mut may_go_on).await;
        let is_proved = best.is_ok();
        let best =
            best.unwrap_or(plain).map(|best| (board.plan_of(start, &best.moves), best.ticks));
        Solution { best, is_proved }
    }
}

impl Board<'_> {
    /// The quickest way to free everyone who is left, if it takes no more than `most_ticks`.
    pub(super) async fn finish(
        &mut self,
        from: Position,
        most_ticks: u64,
        may_go_on: &mut impl FnMut() -> bool,
    ) -> Result<Option<Continuation>, Unfinished> {
        let moves = &self.moves();
        let estimate = &|board: &mut Board, position| board.estimator.ticks_left(position);
        self.search(from, Query { moves, estimate, most_ticks }, may_go_on).await
    }

    /// With many captives, trying each in turn would take all the time that there is. So they are then
    /// freed by two searches each, which are never cut short, and only what is shut away is searched for.
    pub(super) async fn first_plan(
        &mut self,
        from: Position,
        may_go_on: &mut impl FnMut() -> bool,
    ) -> Option<Continuation> {
        if self.puzzle.captives.len() <= FEW_CAPTIVES {
            return self.nearest_first(from, may_go_on).await;
        }
        let mut whole = Continuation { moves: Vec::new(), end: from, ticks: 0 };
        while self.puzzle.waiting(whole.end).next().is_some() {
            let part = match self.nearest_captive(whole.end) {
                Some(step) => {
                    let outcome = self.play(whole.end, step).ok()?;
                    Continuation { moves: vec![step], end: outcome.position, ticks: outcome.ticks }
                }
                None => self.free_one(whole.end, may_go_on).await?,
            };
            whole.extend(part);
            end_slice().await;
        }
        Some(whole)
    }

    /// Always frees whoever can be freed soonest, opening what it must, with no stop for a boost.
    pub(super) async fn nearest_first(
        &mut self,
        from: Position,
        may_go_on: &mut impl FnMut() -> bool,
    ) -> Option<Continuation> {
        let mut whole = Continuation { moves: Vec::new(), end: from, ticks: 0 };
        while self.puzzle.waiting(whole.end).next().is_some() {
            whole.extend(self.free_one(whole.end, may_go_on).await?);
        }
        Some(whole)
    }

    async fn free_one(
        &mut self,
        from: Position,
        may_go_on: &mut impl FnMut() -> bool,
    ) -> Option<Continuation> {
        let (puzzle, mut moves) = (self.puzzle, self.moves());
        moves.retain(
            |&step| !matches!(step, Move::Take(item) if !puzzle.items[item].0.design.kind.is_key()),
        );
        let estimate =
            &move |_: &mut Board, position: Position| u64::from(position.freed == from.freed);
        self.search(from, Query { moves: &moves, estimate, most_ticks: u64::MAX }, may_go_on)
            .await
            .ok()?
    }

    pub(super) async fn search(
        &mut self,
        from: Position,
        query: Query<'_>,
        may_go_on: &mut impl FnMut() -> bool,
    ) -> Result<Option<Continuation>, Unfinished> {
        let mut nodes = vec![Node { position: from, cost: (0, 0), came_by: None }];
        let mut best = FnvHashMap::from_iter([(from, (0, 0))]);
        let mut frontier = BinaryHeap::from([Reverse(((0, 0), 0))]);
        while let Some(Reverse((_, index))) = frontier.pop() {
            let Node { position, cost, .. } = nodes[index];
            if best[&position] < cost {
                continue;
            } else if (query.estimate)(self, position) == 0 {
                return Ok(Some(Continuation {
                    moves: trace(&nodes, index),
                    end: position,
                    ticks: cost.0,
                }));
            }
            self.checkpoint(&nodes, may_go_on).await?;
            for &step in query.moves {
                if self.cells_searched > CELLS_A_CHECKPOINT {
                    self.checkpoint(&nodes, may_go_on).await?;
                }
                let Ok(outcome) = self.play(position, step) else {
                    continue;
                };
                let (position, cost) = (outcome.position, (cost.0 + outcome.ticks, cost.1 + 1));
                let total = cost.0 + (query.estimate)(self, position);
                if total <= query.most_ticks && best.get(&position).is_none_or(|&it| cost < it) {
                    best.insert(position, cost);
                    frontier.push(Reverse(((total, cost.1), nodes.len())));
                    nodes.push(Node { position, cost, came_by: Some((index, step)) });
                }
            }
        }
        Ok(None)
    }

    /// Where the search may end a slice, or be stopped.
    async fn checkpoint(
        &mut self,
        nodes: &[Node],
        may_go_on: &mut impl FnMut() -> bool,
    ) -> Result<(), Unfinished> {
        self.cells_in_slice += mem::take(&mut self.cells_searched) + CELLS_A_POSITION;
        if self.cells_in_slice >= CELLS_A_SLICE {
            self.cells_in_slice = 0;
            end_slice().await;
        }
        let has_room = self.bytes + 3 * size_of_val(nodes) <= MOST_BYTES;
        (has_room && may_go_on()).then_some(()).ok_or(Unfinished)
    }

    pub(super) fn plan_of(&mut self, mut position: Position, moves: &[Move]) -> Plan {
        let stops = moves.iter().map_while(|&step| {
            let stop = self.stop_of(position, step);
            position = self.play(position, step).ok()?.position;
            Some(stop)
        });
        Plan(stops.collect())
    }
}

fn trace(nodes: &[Node], last: usize) -> Vec<Move> {
    let links = std::iter::successors(nodes[last].came_by, |&(parent, _)| nodes[parent].came_by);
    let mut moves: Vec<Move> = links.map(|(_, step)| step).collect();
    moves.reverse();
    moves
}
