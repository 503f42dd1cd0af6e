//! Runs both sides over a map's trips, and times them.

use std::{hint::black_box, time::Duration};

use cpu_time::ThreadTime;

use crate::{
    grid::{Flags, Grid, Tile},
    maps::{self, Map},
    path::{AStar, BreadthFirst, Measure, Route, Scent, Shortest, Survey},
    peer,
};

const ROUNDS: usize = 3;
/// A whole scent costs much the same from anywhere, so few are needed.
const TRIPS_A_SCENT: usize = 10;

/// Mean times, of ours and then of the peer's.
pub type Contest = [Duration; 2];

pub struct Outcome<'a> {
    pub name: &'a str,
    pub breadth_first: Contest,
    pub scent: Contest,
    /// Before any landmark has been made.
    pub first_order: Contest,
    pub order: Contest,
    pub least_time: Contest,
    /// Only a large floor has one.
    pub survey: Option<Upkeep>,
}

/// What a [`Survey`] costs.
pub struct Upkeep {
    pub making: Duration,
    pub landmarks: Duration,
    pub bytes: usize,
    pub mean_edit: Duration,
    pub slowest_edit: Duration,
}

/// Each job's least time in any round. The clock runs only while this thread does, so a busy
/// machine matters little.
#[derive(Default)]
struct Stopwatch(Vec<Duration>);

impl Stopwatch {
    /// Gives the answers. A job never comes twice running, or the processor would learn it.
    fn round<J: Copy, T>(&mut self, jobs: &[J], mut work: impl FnMut(J) -> T) -> Vec<T> {
        jobs.iter().enumerate().map(|(place, &job)| self.time(place, || work(job))).collect()
    }

    fn time<T>(&mut self, place: usize, work: impl FnOnce() -> T) -> T {
        let began = ThreadTime::now();
        let answer = black_box(work());
        let took = began.elapsed();
        self.0.resize(self.0.len().max(place + 1), Duration::MAX);
        self.0[place] = self.0[place].min(took);
        answer
    }

    fn mean(&self) -> Duration {
        self.0.iter().sum::<Duration>() / self.0.len() as u32
    }
}

/// Fails if any two answers differ.
pub fn hold(map: &Map) -> Result<Outcome<'_>, String> {
    let [breadth_first, first_order, order] = routes(map)?;
    Ok(Outcome {
        name: &map.name,
        breadth_first,
        scent: scents(map)?,
        first_order,
        order,
        least_time: least_times(map)?,
        survey: Survey::serves(&map.grid).then(|| upkeep(map)),
    })
}

fn agree(what: &str, [from, to]: [Tile; 2], answers: [Option<u64>; 2]) -> Result<(), String> {
    let [ours, theirs] = answers;
    (ours == theirs).then_some(()).ok_or_else(|| {
        format!("from {from} to {to}, {what} gives {ours:?} and the peer gives {theirs:?}")
    })
}

/// Plain breadth-first search, and the route of an order.
fn routes(Map { grid, trips, .. }: &Map) -> Result<[Contest; 3], String> {
    let (mut search, mut shortest, mut survey) =
        (BreadthFirst::default(), Shortest::default(), Survey::default());
    let [mut plain, mut first, mut order, mut bfs, mut astar] = <[Stopwatch; 5]>::default();
    let cost = |route: &Route| peer::cost(route.steps() as u64, route.diagonals() as u64);
    for _ in 0..ROUNDS {
        let by_wave = plain.round(trips, |[start, goal]| search.route(grid, start, [goal]));
        let steps = bfs.round(trips, |trip| peer::breadth_first(grid, trip));
        for (place, &[start, goal]) in trips.iter().enumerate().filter(|_| Survey::serves(grid)) {
            survey.forget_landmarks();
            first.time(place, || shortest.route(grid, &survey, start, [goal]));
        }
        add_landmarks(grid, &survey, trips[0][0]);
        let by_order =
            order.round(trips, |[start, goal]| shortest.route(grid, &survey, start, [goal]));
        let best = astar.round(trips, |trip| peer::fewest_steps(grid, trip));
        for (place, &trip) in trips.iter().enumerate() {
            let (by_wave, by_order) = (by_wave[place].as_ref(), by_order[place].as_ref());
            agree("counting steps", trip, [by_wave.map(|way| way.steps() as u64), steps[place]])?;
            agree("breadth-first search", trip, [by_wave.map(cost), best[place]])?;
            agree("an order", trip, [by_order.map(cost), best[place]])?;
        }
    }
    let (first, peer) =
        (if Survey::serves(grid) { &first } else { &order }, bfs.mean().min(astar.mean()));
    Ok([[plain.mean(), bfs.mean()], [first.mean(), peer], [order.mean(), peer]])
}

/// As a game has them after some hundreds of orders.
fn add_landmarks(grid: &Grid, survey: &Survey, first: Tile) {
    let mut scratch = BreadthFirst::default();
    while Survey::serves(grid) && survey.add_landmark(grid, first, &mut scratch) {}
}

fn scents(Map { grid, trips, .. }: &Map) -> Result<Contest, String> {
    let (mut scent, [mut ours, mut theirs]) = (Scent::default(), <[Stopwatch; 2]>::default());
    let goals = Vec::from_iter(trips.iter().step_by(TRIPS_A_SCENT).map(|&[_, goal]| goal));
    for _ in 0..ROUNDS {
        ours.round(&goals, |goal| scent.spread(grid, [goal]));
        theirs.round(&goals, |goal| peer::scent(grid, goal).len());
    }
    for goal in goals {
        scent.spread(grid, [goal]);
        let found = peer::scent(grid, goal);
        for tile in grid.tiles().filter(|&tile| tile != goal) {
            let steps = grid.cell(tile).and_then(|cell| Some(found.get(&(cell as u32))?.1));
            let answers = [scent.steps(grid, tile), steps].map(|steps| steps.map(u64::from));
            agree("the scent", [tile, goal], answers)?;
        }
    }
    Ok([ours.mean(), theirs.mean()])
}

fn least_times(map: &Map) -> Result<Contest, String> {
    let grid = &maps::with_mixed_floors(&map.grid);
    let (mut search, [mut ours, mut theirs]) = (AStar::default(), <[Stopwatch; 2]>::default());
    let cost = |route: Route| peer::cost(route.ticks(grid), route.diagonals() as u64);
    for _ in 0..ROUNDS {
        let routes = ours
            .round(&map.trips, |[start, goal]| search.route(grid, start, [goal], Measure::Time));
        let best = theirs.round(&map.trips, |trip| peer::fewest_ticks(grid, trip));
        for ((&trip, route), best) in map.trips.iter().zip(routes).zip(best) {
            agree("least time", trip, [route.map(cost), best])?;
        }
    }
    Ok([ours.mean(), theirs.mean()])
}

/// The edits put a bookcase on each end of each trip, and take it away again.
fn upkeep(map: &Map) -> Upkeep {
    let (mut grid, [mut making, mut marking, mut editing]) =
        (map.grid.clone(), <[Stopwatch; 3]>::default());
    let edits = Vec::from_iter(map.trips.iter().flatten().flat_map(|&end| [end; 2]));
    let mut bytes = 0;
    for _ in 0..ROUNDS {
        let mut survey = Survey::default();
        bytes = making.time(0, || survey.graph(&grid)).bytes();
        marking.time(0, || add_landmarks(&grid, &survey, edits[0]));
        bytes += size_of_val(survey.landmarks().distances(&grid));
        editing.round(&edits, |tile| {
            grid.set(tile, grid.flags(tile) ^ Flags::BOOKCASE);
            survey.update(&grid, tile);
        });
    }
    let slowest_edit = editing.0.iter().copied().max().unwrap_or_default();
    Upkeep {
        making: making.mean(),
        landmarks: marking.mean(),
        bytes,
        mean_edit: editing.mean(),
        slowest_edit,
    }
}
