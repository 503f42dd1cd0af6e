use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus, seq::IndexedRandom};

use super::*;
use crate::{
    grid::{Corners, Flags, Grid, Moves, Size, Tile},
    path::{
        BreadthFirst,
        tests::{assert_walks, furnished, random_goals},
    },
};

/// Cluttered or roomy, on one floor or several, under any rule that cuts no corner.
fn random_grid(rng: &mut Xoshiro256PlusPlus) -> Grid {
    let mut grid = match rng.random_range(0..4) {
        0 => Grid::random(rng),
        1 => Grid::random_floors(rng),
        _ => furnished(Size::new(rng.random_range(1..=90), rng.random_range(1..=70)), rng),
    };
    if grid.adjacency.moves == Moves::Eight {
        grid.adjacency.corners = Corners::Block;
    }
    grid
}

#[test]
fn routes_have_the_steps_and_diagonals_of_breadth_first_search() {
    let (mut search, mut oracle) = (CornerSearch::default(), BreadthFirst::default());
    let (mut found, mut sealed, mut climbed) = (0, 0, 0);
    for seed in 0..800 {
        let rng = &mut Xoshiro256PlusPlus::seed_from_u64(seed);
        let grid = random_grid(rng);
        let (graph, tiles) = (CornerGraph::of(&grid), Vec::from_iter(grid.tiles()));
        for _ in 0..12 {
            let (start, goals) = (*tiles.choose(rng).unwrap(), random_goals(&grid, &tiles, rng));
            let routes = [
                search.route(&grid, &graph, start, goals.clone()),
                oracle.route(&grid, start, goals.clone()),
            ];
            let [ours, best] =
                routes.each_ref().map(|way| way.as_ref().map(|way| (way.steps(), way.diagonals())));
            assert_eq!(ours, best, "seed {seed}, from {start} to {goals:?}");
            let Some(route) = &routes[0] else {
                sealed += usize::from(grid.is_walkable(start));
                continue;
            };
            assert_walks(&grid, route, start, &goals);
            found += 1;
            climbed += usize::from(route.end().floor != start.floor);
        }
    }
    assert!(found > 4000 && sealed > 500 && climbed > 100, "{found}, {sealed}, {climbed}");
}

/// Each corner's links in order, with tiles in place of ids.
fn described(grid: &Grid, graph: &CornerGraph) -> Vec<(Tile, Vec<(Tile, link::Link)>)> {
    let mut corners = Vec::new();
    for tile in grid.tiles().filter(|&tile| sight::is_corner(grid, grid.cell(tile).unwrap())) {
        graph.entrances(grid, tile, |id| {
            let corner = &graph.corners()[id as usize];
            let links = corner.links.iter().map(|&link| {
                (graph.corners()[link.to as usize].tile, link::Link { to: 0, ..link })
            });
            corners.push((corner.tile, links.collect()));
        });
    }
    corners
}

#[test]
fn an_edited_graph_and_its_routes_are_those_of_one_made_afresh() {
    let mut used = CornerSearch::default();
    for seed in 0..120 {
        let rng = &mut Xoshiro256PlusPlus::seed_from_u64(seed);
        let mut grid = random_grid(rng);
        let (mut graph, tiles) = (CornerGraph::of(&grid), Vec::from_iter(grid.tiles()));
        let mut tile = tiles[0];
        for _ in 0..25 {
            // Half of the edits go on from the last, as a painted stroke does.
            let near = tile.shifted(rng.random_range(-1..=1), rng.random_range(-1..=1));
            tile = if rng.random() { near } else { *tiles.choose(rng).unwrap() };
            grid.set(tile, grid.flags(tile) ^ Flags::BOOKCASE);
            graph.update(&grid, tile);

            let (fresh, mut unused) = (CornerGraph::of(&grid), CornerSearch::default());
            assert!(described(&grid, &graph) == described(&grid, &fresh), "seed {seed}, {tile}");
            let (start, goals) = (*tiles.choose(rng).unwrap(), random_goals(&grid, &tiles, rng));
            assert_eq!(
                (used.route(&grid, &graph, start, goals.clone()), used.nodes()),
                (unused.route(&grid, &fresh, start, goals), unused.nodes()),
            );
        }
    }
}
