use pathfinding::prelude::{bfs, dijkstra};
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};

use super::*;
use crate::grid::{Corners, Grid, Moves, Tile};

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
    found
}

fn oracle_cost(grid: &Grid, from: Tile, to: Tile, straight: u64, diagonal: u64) -> Option<u64> {
    let priced = |&tile: &Tile| {
        let steps = neighbours(grid, tile).into_iter();
        steps.map(|(next, slanted)| (next, if slanted { diagonal } else { straight }))
    };
    dijkstra(&from, priced, |&tile| tile == to).map(|(_, cost)| cost)
}

fn random_trips(count: u64) -> impl Iterator<Item = (Grid, Tile, Tile)> {
    (0..count).filter_map(|seed| {
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
        let grid = Grid::random(&mut rng);
        let size = grid.size();
        let mut tile =
            || Tile::new(rng.random_range(0..size.width), rng.random_range(0..size.height));
        let (from, to) = (tile(), tile());
        grid.is_walkable(from).then_some((grid, from, to))
    })
}

#[test]
fn step_counts_equal_the_pathfinding_crates() {
    let mut search = BreadthFirst::default();
    let mut found = 0;
    for (grid, from, to) in random_trips(1500) {
        let around = |&tile: &Tile| neighbours(&grid, tile).into_iter().map(|(next, _)| next);
        let theirs = bfs(&from, around, |&tile| tile == to).map(|path| path.len() - 1);
        let ours = search.route(&grid, from, [to]).map(|route| route.steps());
        assert_eq!(ours, theirs, "{from} to {to} on {grid:?}");
        found += usize::from(ours.is_some());
    }
    assert!(found > 500);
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
