use std::collections::HashSet;

use pathfinding::prelude::{bfs, dijkstra};
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus, seq::IndexedRandom};

use super::{least_time::LeastTime, *};
use crate::grid::{Corners, Flags, Grid, Moves, Size, Tile};

/// The adjacency rule written out again, so that the oracle shares no code with the search.
fn neighbours(grid: &Grid, from: Tile) -> Vec<(Tile, bool)> {
    let open = |dx, dy| grid.is_walkable(from.shifted(dx, dy));
    let mut found = Vec::new();
    for (dx, dy) in [(0, -1), (1, 0), (0, 1), (-1, 0), (1, -1), (1, 1), (-1, 1), (-1, -1)] {
        let diagonal = dx != 0 && dy != 0;
        let clear = grid.adjacency.corners == Corners::Cut || (open(dx, 0) && open(0, dy));
        if open(dx, dy) && (!diagonal || (grid.adjacency.moves == Moves::Eight && clear)) {
            found.push((from.shifted(dx, dy), diagonal));
        }
    }
    for (stairs, rise) in [(Flags::STAIRS_UP, 1), (Flags::STAIRS_DOWN, -1)] {
        if grid.flags(from).contains(stairs) {
            found.push((from.on_floor(from.floor + rise), false));
        }
    }
    found
}

fn oracle_cost(grid: &Grid, from: Tile, to: Tile, straight: u64, diagonal: u64) -> Option<u64> {
    let priced = |&tile: &Tile| {
        let steps = neighbours(grid, tile).into_iter();
        steps.map(|(next, slanted)| (next, if slanted { diagonal } else { straight }))
    };
    dijkstra(&from, priced, |&tile| tile == to).map(|(_, cost)| cost)
}

/// Every other one is on a map of several floors.
fn random_trips(count: u64) -> impl Iterator<Item = (Grid, Tile, Tile)> {
    (0..count).filter_map(|seed| {
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
        let grid =
            if seed % 2 == 0 { Grid::random(&mut rng) } else { Grid::random_floors(&mut rng) };
        let inside = grid.tiles().filter(|&tile| !grid.flags(tile).contains(Flags::WALL));
        let inside: Vec<_> = inside.collect();
        let [from, to] = [(); 2].map(|()| inside[rng.random_range(0..inside.len())]);
        grid.is_walkable(from).then_some((grid, from, to))
    })
}

/// Open floor with blocks, slanting rows and stray bookcases on it, under any adjacency rule.
pub fn furnished(size: Size, rng: &mut Xoshiro256PlusPlus) -> Grid {
    let mut grid = Grid::new(size);
    grid.adjacency = Grid::random(rng).adjacency;
    for _ in 0..rng.random_range(0..=size.area() / 60) {
        let at = Tile::new(rng.random_range(0..size.width), rng.random_range(0..size.height));
        let (length, width) = (rng.random_range(1..12), rng.random_range(1..3));
        let (dx, dy) = *[(0, 0), (1, 0), (0, 1), (1, 1), (1, -1)].choose(rng).unwrap();
        for Tile { x: along, y: across, .. } in Size::new(length, width).tiles() {
            grid.set(at.shifted(dx * along + across, dy * along), Flags::BOOKCASE);
        }
    }
    grid
}

/// One tile, a few scattered ones, or those within reach of one.
pub fn random_goals(grid: &Grid, tiles: &[Tile], rng: &mut Xoshiro256PlusPlus) -> Vec<Tile> {
    match rng.random_range(0..4) {
        0 => grid.tiles_reaching(*tiles.choose(rng).unwrap()).collect(),
        kind => tiles.sample(rng, if kind == 1 { 3 } else { 1 }).copied().collect(),
    }
}

#[test]
fn step_counts_equal_the_pathfinding_crates() {
    let mut search = BreadthFirst::default();
    let (mut found, mut climbed) = (0, 0);
    for (grid, from, to) in random_trips(1500) {
        let around = |&tile: &Tile| neighbours(&grid, tile).into_iter().map(|(next, _)| next);
        let theirs = bfs(&from, around, |&tile| tile == to).map(|path| path.len() - 1);
        let ours = search.route(&grid, from, [to]).map(|route| route.steps());
        assert_eq!(ours, theirs, "{from} to {to} on {grid:?}");
        found += usize::from(ours.is_some());
        climbed += usize::from(ours.is_some() && from.floor != to.floor);
    }
    assert!(found > 500 && climbed > 100, "{found} routes, {climbed} between floors");
}

#[test]
fn each_step_is_the_first_direction_that_keeps_steps_and_diagonals_fewest() {
    let mut search = BreadthFirst::default();
    for (grid, from, to) in random_trips(300) {
        let Some(route) = search.route(&grid, from, [to]) else {
            continue;
        };
        let cost = |tile| oracle_cost(&grid, tile, to, 1000, 1001).unwrap();
        assert_eq!(cost(from), (route.steps() * 1000 + route.diagonals()) as u64);
        for &[here, next] in route.tiles().array_windows() {
            let first = neighbours(&grid, here)
                .into_iter()
                .find(|&(tile, diagonal)| cost(tile) + 1000 + u64::from(diagonal) == cost(here));
            assert_eq!(first.unwrap().0, next);
        }
    }
}

#[test]
fn the_nearest_of_several_goals_counts() {
    let goals = [Tile::new(0, 0), Tile::new(5, 0)];
    let route = BreadthFirst::default().route(&Grid::drawn("......"), Tile::new(3, 0), goals);
    assert_eq!(route.unwrap().end(), goals[1]);
}

#[test]
fn a_step_takes_the_ticks_of_the_tile_it_enters() {
    let grid = Grid::drawn("~.=~");
    let route = BreadthFirst::default().route(&grid, Tile::new(0, 0), [Tile::new(3, 0)]);
    assert_eq!(route.unwrap().ticks(&grid), 12 + 6 + 36);
}

#[test]
fn the_stairs_lose_a_tie_and_count_as_one_straight_step() {
    let (grid, goal) = (Grid::drawn(">> / <<"), Tile::new(1, 0).on_floor(1));
    let route = BreadthFirst::default().route(&grid, Tile::new(0, 0), [goal]).unwrap();
    assert_eq!(route.tiles(), [Tile::new(0, 0), Tile::new(1, 0), goal]);
    assert_eq!((route.diagonals(), route.distance(), route.ticks(&grid)), (0, 2.0, 24));
}

pub fn assert_walks(grid: &Grid, route: &Route, from: Tile, goals: &[Tile]) {
    assert!(route.tiles()[0] == from && goals.contains(&route.end()), "{route:?}");
    for &[here, next] in route.tiles().array_windows() {
        assert!(neighbours(grid, here).iter().any(|&(tile, _)| tile == next), "{here} to {next}");
    }
}

#[test]
fn distances_equal_the_pathfinding_crates() {
    let mut search = AStar::default();
    for (grid, from, to) in random_trips(1000) {
        let theirs = oracle_cost(&grid, from, to, 1_000_000_000, 1_414_213_562);
        let ours = search.route(&grid, from, [to], Measure::Distance);
        assert_eq!(ours.is_some(), theirs.is_some(), "{from} to {to} on {grid:?}");
        if let Some((route, cost)) = ours.zip(theirs) {
            assert_walks(&grid, &route, from, &[to]);
            assert!((route.distance() - cost as f64 / 1e9).abs() < 1e-6, "{route:?} on {grid:?}");
        }
    }
}

#[test]
fn the_quickest_route_has_as_few_ticks_and_then_diagonals_as_the_pathfinding_crates() {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
    let (mut a_star, mut wave) = (AStar::default(), LeastTime::default());
    for (mut grid, from, _) in random_trips(1500) {
        let tiles = Vec::from_iter(grid.tiles());
        for &tile in &tiles {
            let floor = [Flags::empty(), Flags::POLISHED, Flags::CLUTTER][rng.random_range(0..3)];
            grid.set(tile, grid.flags(tile) | floor);
        }
        let goals = random_goals(&grid, &tiles, &mut rng);
        let priced = |&tile: &Tile| {
            neighbours(&grid, tile).into_iter().map(|(next, diagonal)| {
                (next, u64::from(grid.flags(next).step_ticks()) * 1000 + u64::from(diagonal))
            })
        };
        let theirs = dijkstra(&from, priced, |tile| goals.contains(tile)).map(|(_, cost)| cost);
        for ours in [
            a_star.route(&grid, from, goals.clone(), Measure::Time),
            wave.route(&grid, from, goals.clone()),
        ] {
            ours.iter().for_each(|route| assert_walks(&grid, route, from, &goals));
            let cost = ours.map(|route| route.ticks(&grid) * 1000 + route.diagonals() as u64);
            assert_eq!(cost, theirs, "{from} to {goals:?} on {grid:?}");
        }
    }
}

/// Breadth-first search with nothing pruned.
fn plain_flood(grid: &Grid, sources: &[Tile]) -> Vec<(Tile, u32)> {
    let mut seen = HashSet::new();
    let firsts = sources.iter().filter(|&&tile| seen.insert(tile));
    let mut queue: Vec<_> = firsts.map(|&tile| (tile, 0)).collect();
    let mut head = 0;
    while let Some(&(tile, steps)) = queue.get(head) {
        let fresh = neighbours(grid, tile).into_iter().filter(|&(next, _)| seen.insert(next));
        queue.extend(fresh.map(|(next, _)| (next, steps + 1)));
        head += 1;
    }
    queue
}

#[test]
fn pruning_changes_neither_the_order_of_a_flood_nor_the_steps_of_a_scent() {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(2);
    let (mut search, mut scent) = (BreadthFirst::default(), Scent::default());
    for (mut grid, from, to) in random_trips(600) {
        // An edit, which also leaves some sources solid.
        if grid.flags(to).stairs().is_none() {
            grid.set(to, grid.flags(to) ^ Flags::BOOKCASE);
        }
        let sources = &[to, from][..rng.random_range(1..=2)];
        let plain = plain_flood(&grid, sources);
        search.flood(&grid, sources.iter().copied());
        assert_eq!(Vec::from_iter(search.visited(&grid)), plain);
        scent.spread(&grid, sources.iter().copied());
        let steps = grid.tiles().filter_map(|tile| Some((tile, scent.steps(&grid, tile)?)));
        assert_eq!(HashSet::<_>::from_iter(steps), HashSet::from_iter(plain));
    }
}

#[test]
fn an_order_keeps_the_tie_order_up_to_128_by_128_and_the_measures_beyond() {
    let (mut shortest, mut oracle) = (Shortest::default(), BreadthFirst::default());
    let mut surveyed = 0;
    for seed in 0..40 {
        let rng = &mut Xoshiro256PlusPlus::seed_from_u64(seed);
        let mut grid = furnished(Size::new(128 + seed as i32 % 2, 128), rng);
        let (mut survey, tiles) = (Survey::default(), Vec::from_iter(grid.tiles()));
        let (start, goals) = (*tiles.choose(rng).unwrap(), random_goals(&grid, &tiles, rng));
        for _ in 0..8 {
            let ours = shortest.route(&grid, &survey, start, goals.clone());
            let best = oracle.route(&grid, start, goals.clone());
            let measures = |route: &Route| (route.steps(), route.diagonals());
            assert_eq!(ours.as_ref().map(measures), best.as_ref().map(measures), "seed {seed}");
            assert!(grid.is_large() || ours == best, "seed {seed}");
            let Some(route) = ours else { break };
            assert_walks(&grid, &route, start, &goals);
            surveyed += usize::from(Survey::serves(&grid));

            let in_the_way = *route.tiles().choose(rng).unwrap();
            grid.set(in_the_way, Flags::BOOKCASE);
            survey.update(&grid, in_the_way);
        }
    }
    assert!(surveyed > 50, "only {surveyed} routes came from a survey");
}

#[test]
fn going_downhill_on_the_scent_is_the_route_that_the_search_finds() {
    let (mut search, mut scent) = (BreadthFirst::default(), Scent::default());
    for (grid, from, to) in random_trips(1000).filter(|(grid, _, to)| grid.is_walkable(*to)) {
        scent.spread(&grid, [to]);
        let route = search.route(&grid, from, [to]);
        assert_eq!(scent.downhill(&grid, from), route);
        assert_eq!(scent.steps(&grid, from), route.map(|route| route.steps() as u32));
        let steps = grid.tiles().filter_map(|tile| scent.steps(&grid, tile));
        assert_eq!(steps.max(), Some(scent.farthest()));
    }
}

#[test]
fn the_scent_of_a_book_on_a_bookcase_leads_to_within_reach() {
    let (grid, start, mut scent) = (Grid::drawn("...B"), Tile::new(0, 0), Scent::default());
    assert_eq!(scent.downhill(&grid, start), None);
    scent.spread(&grid, [Tile::new(3, 0)]);
    assert_eq!(scent.steps(&grid, start), Some(3));
    assert_eq!(scent.downhill(&grid, start).unwrap().end(), Tile::new(2, 0));
}
