use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus, seq::IndexedRandom};

use super::*;
use crate::{
    grid::{Corners, Flags, Grid, Moves, Size, Tile},
    maze::{Recipe, Style},
    path::{
        BreadthFirst,
        landmarks::Landmarks,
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
                search.route(&grid, (&graph, &[]), start, goals.clone()),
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
fn an_edited_graph_and_its_routes_are_those_of_one_made_afresh_whatever_the_landmarks() {
    let (mut used, mut scratch) = (CornerSearch::default(), BreadthFirst::default());
    for seed in 0..120 {
        let rng = &mut Xoshiro256PlusPlus::seed_from_u64(seed);
        let mut grid = random_grid(rng);
        let (mut graph, tiles) = (CornerGraph::of(&grid), Vec::from_iter(grid.tiles()));
        let (mut tile, mut landmarks) = (tiles[0], Landmarks::default());
        for _ in 0..25 {
            // Half of the edits go on from the last, as a painted stroke does.
            let near = tile.shifted(rng.random_range(-1..=1), rng.random_range(-1..=1));
            tile = if rng.random() { near } else { *tiles.choose(rng).unwrap() };
            grid.set(tile, grid.flags(tile) ^ Flags::BOOKCASE);
            graph.update(&grid, tile);
            landmarks.update(&grid, tile);
            for _ in 0..rng.random_range(0..3) {
                landmarks.add(&grid, *tiles.choose(rng).unwrap(), &mut scratch);
            }

            let (fresh, mut unused) = (CornerGraph::of(&grid), CornerSearch::default());
            assert!(described(&grid, &graph) == described(&grid, &fresh), "seed {seed}, {tile}");
            let (start, goals) = (*tiles.choose(rng).unwrap(), random_goals(&grid, &tiles, rng));
            assert_eq!(
                used.route(&grid, (&graph, landmarks.distances(&grid)), start, goals.clone()),
                unused.route(&grid, (&fresh, &[]), start, goals),
                "seed {seed}",
            );
        }
    }
}

#[test]
fn landmarks_spare_most_of_the_search_in_a_maze_and_change_no_route() {
    let recipe = Recipe { style: Style::Aisles, size: Size::new(151, 151), seed: 1, loops: 50 };
    let (grid, rng) = (recipe.generate().grid, &mut Xoshiro256PlusPlus::seed_from_u64(1));
    let floor = Vec::from_iter(grid.tiles().filter(|&tile| grid.is_walkable(tile)));
    let (graph, mut landmarks, mut search) =
        (CornerGraph::of(&grid), Landmarks::default(), CornerSearch::default());
    while landmarks.add(&grid, floor[0], &mut BreadthFirst::default()) {}
    let mut nodes = [0; 2];
    for _ in 0..100 {
        let [start, goal] = floor.sample_array(rng).unwrap();
        let [plain, guided] = [0, 1].map(|nth| {
            let route = search.route(
                &grid,
                (&graph, [&[], landmarks.distances(&grid)][nth]),
                start,
                [goal],
            );
            nodes[nth] += search.nodes();
            route
        });
        assert_eq!(plain, guided);
    }
    assert!(nodes[1] * 2 < nodes[0], "{nodes:?}");
}
