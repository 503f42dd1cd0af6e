//! Dijkstra's search, or A*, over position and gait.

use std::{cmp::Reverse, collections::BinaryHeap};

use super::{Boost, Gait, Route, Trip};
use crate::grid::{Flags, Moves, Tile};

/// One for each bit of [`Node::drunk`].
pub const MOST_REMEMBERED: usize = 32;

/// Ticks in the high half and diagonals in the low, so that nobody zigzags.
type Cost = u64;

/// The first node stands for none, so that a table of zeros is an empty one.
const NONE: u32 = 0;

/// One way of arriving on a cell.
#[derive(Clone, Copy, Default)]
struct Node {
    cost: Cost,
    cell: u32,
    gait: Gait,
    /// The remembered sodas that were drunk on foot. Those drunk on skates need no record: to
    /// come back for one would be to arrive in the same state, later.
    drunk: u32,
    parent: u32,
    /// The next node on the same cell.
    rival: u32,
    is_beaten: bool,
}

impl Node {
    /// Soda never hurts, but skates may.
    #[inline]
    fn beats(&self, other: &Self) -> bool {
        self.gait.skates == other.gait.skates
            && self.cost <= other.cost
            && self.gait.soda >= other.gait.soda
            && self.drunk & !other.drunk == 0
    }
}

pub struct TimedSearch<'a> {
    trip: Trip<'a>,
    nodes_left: usize,
    /// No step on this trip takes fewer ticks. At zero, A* is Dijkstra's search.
    least_step: u32,
    /// The corners of the box around the goals.
    target: [Tile; 2],
    /// The cells with a boost or a goal.
    is_notable: Vec<bool>,
    nodes: Vec<Node>,
    first_on: Vec<u32>,
    /// By estimated total, and then the newest, which crosses open floor directly.
    frontier: BinaryHeap<(Reverse<Cost>, u32)>,
    /// If there is a list, the last run leaves in it each tile that it visited, with its ticks.
    pub visits: Option<Vec<(Tile, u32)>>,
}

impl<'a> TimedSearch<'a> {
    pub fn unguided(trip: Trip<'a>, nodes: usize) -> Self {
        let goals = || trip.goals.iter().copied();
        let corner = |pick: fn(i32, i32) -> i32| {
            goals().reduce(|a, b| Tile::new(pick(a.x, b.x), pick(a.y, b.y))).unwrap_or_default()
        };
        let mut is_notable = vec![false; trip.grid.cell_count()];
        let notable = trip.boosts.iter().map(|(tile, _)| tile).chain(goals());
        notable.filter_map(|tile| trip.grid.cell(tile)).for_each(|cell| is_notable[cell] = true);
        Self {
            trip,
            nodes_left: nodes,
            least_step: 0,
            target: [corner(i32::min), corner(i32::max)],
            is_notable,
            nodes: Vec::new(),
            first_on: Vec::new(),
            frontier: BinaryHeap::new(),
            visits: None,
        }
    }

    pub fn guided(trip: Trip<'a>, nodes: usize) -> Self {
        let mut best_gait = trip.gait;
        trip.boosts.iter().for_each(|(_, boost)| best_gait.take(boost));
        let mut floors = (0..trip.grid.cell_count()).map(|cell| trip.grid.flags_of_cell(cell));
        let best_floor = floors.find(|flags| flags.contains(Flags::POLISHED));
        let least_step = best_gait.step(best_floor.unwrap_or(Flags::empty()));
        Self { least_step, ..Self::unguided(trip, nodes) }
    }

    /// The quickest route and its ticks, if every soda but the `remembered` came back once drunk.
    pub fn run(&mut self, remembered: &[Tile]) -> Option<(Route, u64)> {
        let Trip { grid, start, gait, goals, .. } = self.trip;
        let cell = grid.cell(start).filter(|_| grid.is_walkable(start))? as u32;
        self.nodes = vec![Node::default()];
        self.first_on = vec![NONE; grid.cell_count()];
        self.frontier.clear();
        self.visits.iter_mut().for_each(Vec::clear);
        self.offer(Node { cell, gait, ..Node::default() });

        while let Some((_, index)) = self.frontier.pop().filter(|_| self.nodes_left > 0) {
            let node = self.nodes[index as usize];
            if node.is_beaten {
                continue;
            }
            let (cell, ticks) = (node.cell as usize, node.cost >> 32);
            if let Some(visits) = &mut self.visits {
                visits.push((grid.tile(cell), ticks as u32));
            }
            if self.is_notable[cell] && goals.contains(&grid.tile(cell)) {
                return Some((self.trace(index), ticks));
            }
            for (direction, next) in grid.steps_from(cell) {
                let mut onward = Node { cell: next as u32, parent: index, ..node };
                let ticks = onward.gait.step(grid.flags_of_cell(next));
                onward.cost += (Cost::from(ticks) << 32) + Cost::from(direction.is_diagonal());
                if self.is_notable[next] {
                    self.take_boosts(&mut onward, remembered);
                }
                self.offer(onward);
            }
        }
        None
    }

    fn take_boosts(&self, node: &mut Node, remembered: &[Tile]) {
        let tile = self.trip.grid.tile(node.cell as usize);
        let bit = remembered.iter().position(|&soda| soda == tile).map_or(0, |index| 1 << index);
        let is_drunk = node.drunk & bit != 0;
        for boost in self.trip.boosts.on(tile).filter(|&boost| boost != Boost::Soda || !is_drunk) {
            node.gait.take(boost);
        }
        if !node.gait.skates {
            node.drunk |= bit;
        }
    }

    /// Queues a node unless another on its cell beats it, and strikes off those that it beats.
    #[inline]
    fn offer(&mut self, node: Node) {
        let (cell, mut previous) = (node.cell as usize, NONE);
        let mut index = self.first_on[cell];
        while index != NONE {
            let rival = &mut self.nodes[index as usize];
            if rival.beats(&node) {
                return;
            }
            rival.is_beaten = node.beats(rival);
            let next = rival.rival;
            match (rival.is_beaten, previous) {
                (false, _) => previous = index,
                (true, NONE) => self.first_on[cell] = next,
                (true, _) => self.nodes[previous as usize].rival = next,
            }
            index = next;
        }
        let index = self.nodes.len() as u32;
        self.nodes.push(Node { rival: self.first_on[cell], ..node });
        self.first_on[cell] = index;
        self.nodes_left = self.nodes_left.saturating_sub(1);
        self.frontier.push((Reverse(node.cost + self.estimate(cell)), index));
    }

    fn estimate(&self, cell: usize) -> Cost {
        let (tile, [min, max]) = (self.trip.grid.tile(cell), self.target);
        let dx = tile.x.abs_diff(tile.x.clamp(min.x, max.x));
        let dy = tile.y.abs_diff(tile.y.clamp(min.y, max.y));
        let steps = match self.trip.grid.adjacency.moves {
            Moves::Four => dx + dy,
            Moves::Eight => dx.max(dy),
        };
        Cost::from(steps * self.least_step) << 32
    }

    fn trace(&self, last: u32) -> Route {
        let mut tiles = Vec::new();
        let mut node = self.nodes[last as usize];
        while node.parent != NONE {
            tiles.push(self.trip.grid.tile(node.cell as usize));
            node = self.nodes[node.parent as usize];
        }
        let mut route = Route::starting_at(self.trip.start);
        tiles.into_iter().rev().for_each(|tile| route.push(tile));
        route
    }
}
