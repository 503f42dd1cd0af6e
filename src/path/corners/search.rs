//! A* from corner to corner.
//!
//! It tries every best way before it chooses one, so the estimate has no say in the route.

use super::{
    frontier::Frontier,
    graph::CornerGraph,
    line::{is_clear, walk},
    link::{Headings, Link, Span},
};
use crate::{
    grid::{Grid, Moves, Tile},
    path::{
        Route,
        cost::{self, Cost, STEP, UNSEEN},
        landmarks::{self, Distances},
    },
};

/// Of a corridor that is followed at one go, perhaps in vain.
const MOST_BENDS: u32 = 32;

/// Of a straight step and of a diagonal one.
#[derive(Clone, Copy)]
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

struct SearchInput<'a> {
    grid: &'a Grid,
    graph: &'a CornerGraph,
    /// For each cell. Empty if there are no landmarks.
    distances: &'a [Distances],
    start: Tile,
    start_distances: Distances,
    prices: Prices,
}

impl SearchInput<'_> {
    /// The cost to the walker over open floor.
    #[inline]
    fn direct(&self, from: Tile) -> Cost {
        self.prices.of(Span::between(from, self.start))
    }

    /// If landmarks show that it takes more steps, then fewer of them need be diagonal.
    #[inline]
    fn estimate(&self, from: Tile) -> Cost {
        let distances = self.grid.cell(from).and_then(|cell| self.distances.get(cell));
        let steps =
            distances.map_or(0, |it| landmarks::least_steps(it, &self.start_distances)).into();
        let across = from.x.abs_diff(self.start.x) + from.y.abs_diff(self.start.y);
        self.direct(from).max(Cost::from(steps) * STEP + Cost::from(across.saturating_sub(steps)))
    }
}

/// Where the search came from.
#[derive(Clone, Copy)]
enum Source {
    Goal(u32),
    Corner(u32),
}

/// The cheapest arrival at a corner so far.
#[derive(Clone, Copy)]
struct Mark {
    cost: Cost,
    source: Source,
}

const UNMARKED: Mark = Mark { cost: UNSEEN, source: Source::Goal(0) };

/// An arrival that waits its turn.
#[derive(Clone, Copy)]
struct Visit {
    cost: Cost,
    total: Cost,
    corner: u32,
    onward: Headings,
}

/// Runs from the goals to the walker, so that one estimate serves any number of goals.
///
/// Keep one and reuse it: a new search costs only the corners that it and the last one visit.
#[derive(Default)]
pub struct CornerSearch {
    goals: Vec<Tile>,
    /// For each corner.
    marks: Vec<Mark>,
    marked: Vec<u32>,
    /// For each corner, whether the walker can join the graph there.
    is_exit: Vec<bool>,
    exits: Vec<u32>,
    visits: Vec<Visit>,
    /// Numbers of visits.
    frontier: Frontier,
}

impl CornerSearch {
    /// A best route from `start` to the nearest walkable tile among `goals`, cutting no corner.
    pub fn route(
        &mut self,
        grid: &Grid,
        (graph, distances): (&CornerGraph, &[Distances]),
        start: Tile,
        goals: impl IntoIterator<Item = Tile>,
    ) -> Option<Route> {
        self.reset(graph);
        let cell = grid.cell(start).filter(|_| grid.is_walkable(start))?;
        let (start_distances, prices) =
            (distances.get(cell).copied().unwrap_or_default(), Prices::under(grid.adjacency.moves));
        let input = SearchInput { grid, graph, distances, start, start_distances, prices };
        graph.entrances(grid, start, |id| {
            self.exits.push(id);
            self.is_exit[id as usize] = true;
        });
        let mut clear = UNMARKED;
        for goal in goals.into_iter().filter(|&goal| grid.is_walkable(goal)) {
            let (source, cost) = (Source::Goal(self.goals.len() as u32), input.direct(goal));
            self.goals.push(goal);
            if cost < clear.cost && is_clear(grid, start, goal) {
                clear = Mark { cost, source };
            }
            graph.entrances(grid, goal, |id| {
                let link = Link::new(grid, goal, graph.corners()[id as usize].tile, id);
                self.offer(&input, link, source, 0);
            });
        }
        self.spread(&input, clear.cost.saturating_sub(1));
        let by_corners = self.exits.iter().map(|&id| {
            let rest = input.direct(graph.corners()[id as usize].tile);
            Mark {
                cost: self.marks[id as usize].cost.saturating_add(rest),
                source: Source::Corner(id),
            }
        });
        let best = [clear].into_iter().chain(by_corners).min_by_key(|way| way.cost)?;
        (best.cost != UNSEEN).then(|| self.trace(&input, best))
    }

    /// How many times the last search arrived at a corner.
    pub fn nodes(&self) -> usize {
        self.marked.len()
    }

    fn reset(&mut self, graph: &CornerGraph) {
        self.marked.drain(..).for_each(|id| self.marks[id as usize] = UNMARKED);
        self.exits.drain(..).for_each(|id| self.is_exit[id as usize] = false);
        self.marks.resize(graph.corners().len(), UNMARKED);
        self.is_exit.resize(graph.corners().len(), false);
        self.goals.clear();
        self.visits.clear();
        self.frontier.clear();
    }

    /// Tries every way that costs no more than `limit`, and no more than the best.
    fn spread(&mut self, input: &SearchInput, mut limit: Cost) {
        while let Some(number) = self.frontier.pop() {
            let Visit { cost, total, corner: id, onward } = self.visits[number as usize];
            if total > limit {
                return;
            } else if cost > self.marks[id as usize].cost {
                continue;
            } else if self.is_exit[id as usize] {
                limit = total;
                continue;
            }
            // Sifted into bits first, because a branch for each link would be mispredicted.
            for links in input.graph.corners()[id as usize].links.chunks(64) {
                let is_onward = |link: &Link| u64::from(link.heading & onward != 0);
                let mut bits = links.iter().rfold(0, |bits, link| bits << 1 | is_onward(link));
                while bits != 0 {
                    let link = links[bits.trailing_zeros() as usize];
                    self.offer(input, link, Source::Corner(id), cost);
                    bits &= bits - 1;
                }
            }
        }
    }

    /// Goes straight on down a corridor, where there is no choice to wait for.
    #[inline]
    fn offer(&mut self, input: &SearchInput, mut link: Link, mut source: Source, mut cost: Cost) {
        for bends in 0.. {
            let (id, known) = (link.to as usize, self.marks[link.to as usize]);
            cost += input.prices.of(link.span);
            if cost >= known.cost {
                // Ties go by tiles, since ids and the order of arrival depend on the past.
                if cost == known.cost && self.tile(input, source) < self.tile(input, known.source) {
                    self.marks[id].source = source;
                }
                return;
            }
            self.marks[id] = Mark { cost, source };
            self.marked.push(link.to);
            let (corner, is_exit) = (&input.graph.corners()[id], self.is_exit[id]);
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
                    source = Source::Corner(link.to);
                    link = [first, second][usize::from(is_onward(second))];
                }
                _ => {
                    let total = cost + input.estimate(corner.tile);
                    self.frontier.push(total, self.visits.len() as u32);
                    return self.visits.push(Visit {
                        cost,
                        total,
                        corner: link.to,
                        onward: link.onward,
                    });
                }
            }
        }
    }

    #[inline]
    fn tile(&self, input: &SearchInput, source: Source) -> Tile {
        match source {
            Source::Goal(number) => self.goals[number as usize],
            Source::Corner(id) => input.graph.corners()[id as usize].tile,
        }
    }

    fn trace(&self, input: &SearchInput, Mark { cost, mut source }: Mark) -> Route {
        let mut route = Route::with_room(input.start, cost::steps(cost));
        loop {
            walk(&mut route, self.tile(input, source), input.grid.adjacency.moves);
            match source {
                Source::Goal(_) => return route,
                Source::Corner(id) => source = self.marks[id as usize].source,
            }
        }
    }
}
