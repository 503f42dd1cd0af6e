//! A* from corner to corner, and the tiles between them.

use std::iter;

use super::{
    frontier::Frontier,
    graph::CornerGraph,
    link::{Headings, Link, Span},
};
use crate::{
    grid::{Grid, Moves, Tile},
    path::{
        Route,
        cost::{self, Cost, STEP, UNSEEN},
    },
};

/// Of a corridor that is followed at one go, perhaps in vain.
const MOST_BENDS: u32 = 32;

/// Of a straight step and of a diagonal one.
#[derive(Clone, Copy, Default)]
struct Prices(Cost, Cost);

impl Prices {
    fn under(moves: Moves) -> Self {
        match moves {
            Moves::Eight => Self(STEP, STEP + 1),
            // A diagonal is walked as two steps, but the graph needs it to be a little cheaper.
            Moves::Four => Self(STEP + 1, 2 * STEP),
        }
    }

    #[inline]
    fn of(self, span: Span) -> Cost {
        self.0 * Cost::from(span.straight) + self.1 * Cost::from(span.diagonal)
    }
}

/// Where the search came from.
#[derive(Clone, Copy)]
enum Source {
    Goal(u32),
    Visit(u32),
}

/// An arrival at a corner that was the cheapest so far.
#[derive(Clone, Copy)]
struct Visit {
    cost: Cost,
    corner: u32,
    onward: Headings,
    source: Source,
}

/// Runs from the goals to the walker, so that one estimate serves any number of goals.
///
/// Keep one and reuse it: a new search costs only the corners that it and the last one visit.
#[derive(Default)]
pub struct CornerSearch {
    start: Tile,
    prices: Prices,
    goals: Vec<Tile>,
    /// For each corner.
    costs: Vec<Cost>,
    /// For each corner, whether the walker can join the graph there.
    is_exit: Vec<bool>,
    exits: Vec<u32>,
    visits: Vec<Visit>,
    /// Numbers of visits, so that ids play no part in a tie.
    frontier: Frontier,
}

impl CornerSearch {
    /// A best route from `start` to the nearest walkable tile among `goals`, cutting no corner.
    pub fn route(
        &mut self,
        grid: &Grid,
        graph: &CornerGraph,
        start: Tile,
        goals: impl IntoIterator<Item = Tile>,
    ) -> Option<Route> {
        self.reset(graph);
        if !grid.is_walkable(start) {
            return None;
        }
        (self.start, self.prices) = (start, Prices::under(grid.adjacency.moves));
        graph.entrances(grid, start, |id| {
            self.exits.push(id);
            self.is_exit[id as usize] = true;
        });
        let mut best = None;
        for goal in goals.into_iter().filter(|&goal| grid.is_walkable(goal)) {
            let (source, direct) = (Source::Goal(self.goals.len() as u32), self.estimate(goal));
            self.goals.push(goal);
            if best.is_none_or(|(cost, _)| direct < cost) && is_clear(grid, start, goal) {
                best = Some((direct, source));
            }
            graph.entrances(grid, goal, |id| {
                let link = Link::new(grid, goal, graph.corners()[id as usize].tile, id);
                self.offer(graph, link, source, 0);
            });
        }
        let (cost, source) = self.spread(graph, best.map_or(UNSEEN, |(cost, _)| cost)).or(best)?;
        Some(self.trace(grid, graph, source, cost))
    }

    /// How many times the last search arrived at a corner.
    pub fn nodes(&self) -> usize {
        self.visits.len()
    }

    fn reset(&mut self, graph: &CornerGraph) {
        self.visits.drain(..).for_each(|visit| self.costs[visit.corner as usize] = UNSEEN);
        self.exits.drain(..).for_each(|id| self.is_exit[id as usize] = false);
        self.costs.resize(graph.corners().len(), UNSEEN);
        self.is_exit.resize(graph.corners().len(), false);
        self.goals.clear();
        self.frontier.clear();
    }

    /// The best way to the walker, if it costs less than `limit`.
    fn spread(&mut self, graph: &CornerGraph, limit: Cost) -> Option<(Cost, Source)> {
        loop {
            let number = self.frontier.pop()?;
            let Visit { cost, corner: id, onward, .. } = self.visits[number as usize];
            if cost > self.costs[id as usize] {
                continue;
            }
            let corner = &graph.corners()[id as usize];
            let total = cost + self.estimate(corner.tile);
            if total >= limit {
                return None;
            }
            if self.is_exit[id as usize] {
                return Some((total, Source::Visit(number)));
            }
            // Sifted into bits first, because a branch for each link would be mispredicted.
            for links in corner.links.chunks(64) {
                let is_onward = |link: &Link| u64::from(link.heading & onward != 0);
                let mut bits = links.iter().rfold(0, |bits, link| bits << 1 | is_onward(link));
                while bits != 0 {
                    let link = links[bits.trailing_zeros() as usize];
                    self.offer(graph, link, Source::Visit(number), cost);
                    bits &= bits - 1;
                }
            }
        }
    }

    /// Goes straight on down a corridor, where there is no choice to wait for.
    #[inline]
    fn offer(&mut self, graph: &CornerGraph, mut link: Link, mut source: Source, mut cost: Cost) {
        for bends in 0.. {
            let (id, number) = (link.to as usize, self.visits.len() as u32);
            cost += self.prices.of(link.span);
            if cost >= self.costs[id] {
                return;
            }
            self.costs[id] = cost;
            self.visits.push(Visit { cost, corner: link.to, onward: link.onward, source });
            let (corner, is_exit) = (&graph.corners()[id], self.is_exit[id]);
            if corner.headings & link.onward == 0 && !is_exit {
                return;
            }
            let is_onward = |next: Link| next.heading & link.onward != 0;
            match *corner.links {
                // One of the two leads back.
                [first, second]
                    if !is_exit
                        && bends < MOST_BENDS
                        && !(is_onward(first) & is_onward(second)) =>
                {
                    link = [first, second][usize::from(is_onward(second))];
                    source = Source::Visit(number);
                }
                _ => return self.frontier.push(cost + self.estimate(corner.tile), number),
            }
        }
    }

    #[inline]
    fn estimate(&self, from: Tile) -> Cost {
        self.prices.of(Span::between(from, self.start))
    }

    fn trace(&self, grid: &Grid, graph: &CornerGraph, first: Source, cost: Cost) -> Route {
        let mut route = Route::with_room(self.start, cost::steps(cost));
        let mut onward = Some(first);
        while let Some(source) = onward {
            let bend;
            (bend, onward) = match source {
                Source::Goal(number) => (self.goals[number as usize], None),
                Source::Visit(number) => {
                    let visit = self.visits[number as usize];
                    (graph.corners()[visit.corner as usize].tile, Some(visit.source))
                }
            };
            for (from, to) in line(route.end(), bend) {
                if grid.adjacency.moves == Moves::Four && from.x != to.x && from.y != to.y {
                    route.push(Tile { x: to.x, ..from });
                }
                route.push(to);
            }
        }
        route
    }
}

/// The two ends of each step on a shortest way over open floor, diagonals first.
fn line(mut here: Tile, end: Tile) -> impl Iterator<Item = (Tile, Tile)> {
    iter::from_fn(move || {
        let from = here;
        here.x += (end.x - here.x).signum();
        here.y += (end.y - here.y).signum();
        here.floor = end.floor;
        (from != end).then_some((from, here))
    })
}

fn is_clear(grid: &Grid, start: Tile, goal: Tile) -> bool {
    start.floor == goal.floor
        && line(start, goal).all(|(from, to)| {
            let crossed = [to, Tile { x: to.x, ..from }, Tile { y: to.y, ..from }];
            crossed.into_iter().all(|tile| grid.is_walkable(tile))
        })
}
