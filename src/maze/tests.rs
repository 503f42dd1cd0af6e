use std::hash::Hasher;

use super::{recipe::check_size, *};
use crate::{
    grid::{Flags, Grid, Moves, Size, Tile},
    path::Scent,
};

fn recipes() -> impl Iterator<Item = Recipe> {
    let sizes = (0..=14).flat_map(|width| (0..=14).map(move |height| (width, height)));
    let sizes = sizes.chain([(3, 200), (200, 4), (61, 40)]);
    let sizes = sizes.filter_map(|(width, height)| check_size(width, height).ok());
    sizes.zip(0..).flat_map(|(size, seed)| {
        Style::ALL.map(|style| Recipe { style, size, seed, loops: [0, 30, 100][seed as usize % 3] })
    })
}

/// How many straight steps lead out of each floor tile.
fn exits(maze: &Maze) -> Vec<usize> {
    let mut grid = maze.grid.clone();
    grid.adjacency.moves = Moves::Four;
    let floor = grid.size().tiles().filter(|&tile| grid.is_walkable(tile));
    floor.map(|tile| grid.tiles_reaching(tile).count() - 1).collect()
}

#[test]
fn every_style_is_solvable_at_every_size_with_no_floor_sealed_off() {
    let mut scent = Scent::default();
    for recipe in recipes() {
        let Maze { mut grid, start, goals } = recipe.generate();
        assert_eq!(grid.size(), recipe.size);
        assert!(grid.is_walkable(goals[0]), "{recipe:?}");
        grid.adjacency.moves = Moves::Four;
        scent.spread(&grid, goals);
        assert!(scent.steps(&grid, start.unwrap()) > Some(0), "{recipe:?}");
        for tile in recipe.size.tiles() {
            let expected = match scent.steps(&grid, tile) {
                _ if recipe.size.is_on_border(tile) => Flags::WALL,
                Some(_) => Flags::empty(),
                None => Flags::BOOKCASE,
            };
            assert_eq!(grid.flags(tile), expected, "{tile} of {recipe:?}");
        }
    }
}

#[test]
fn loops_run_from_none_at_all_to_no_dead_end() {
    for recipe in recipes().filter(|recipe| recipe.size.width.min(recipe.size.height) > 4) {
        let tree = exits(&Recipe { loops: 0, ..recipe }.generate());
        assert_eq!(tree.iter().sum::<usize>() / 2, tree.len() - 1, "{recipe:?}");
        assert!(!exits(&Recipe { loops: 100, ..recipe }.generate()).contains(&1), "{recipe:?}");
    }
}

/// Players share seeds, so a new release of rand must not change them unnoticed.
#[test]
fn a_seed_always_gives_the_same_maze() {
    let checksums = Style::ALL.map(|style| {
        let maze = Recipe { style, size: Size::new(31, 20), seed: 7, loops: 20 }.generate();
        let mut hasher = fnv::FnvHasher::default();
        maze.grid.rows().for_each(|row| hasher.write(row.as_bytes()));
        hasher.finish() as u32
    });
    assert_eq!(checksums, [2233815943, 3452376515, 3150783891, 831724471, 1603322927, 1104929699]);
}

#[test]
fn sizes_with_no_room_or_past_the_limit_are_refused() {
    for (width, height) in [(0, 0), (3, 3), (2, 50), (2049, 5)] {
        assert!(check_size(width, height).is_err(), "{width} x {height}");
    }
    let smallest = Maze::empty(check_size(4, 3).unwrap());
    assert_eq!(smallest.grid, Grid::drawn("#### #..# ####"));
    assert_eq!((smallest.start, smallest.goals), (Some(Tile::new(1, 1)), vec![Tile::new(2, 1)]));
}

#[test]
fn a_style_is_found_by_its_name_in_any_case() {
    for style in Style::ALL {
        assert_eq!(style.to_string().to_uppercase().parse(), Ok(style));
    }
}
