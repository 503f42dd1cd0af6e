//! The maps to search and the trips across them.

use std::path::Path;

use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus as Dice, seq::IndexedRandom};

use crate::{
    bad_input::BadInput,
    formats::{Source, moving_ai, sheet::Legend},
    grid::{Flags, Grid, Size, Tile},
    maze::{Recipe, Style},
    platform::storage,
};

pub struct Map {
    pub name: String,
    pub grid: Grid,
    /// There is at least one, and both ends of each are walkable.
    pub trips: Vec<[Tile; 2]>,
}

/// With no `names`, every map in the folder.
pub fn read(folder: &Path, names: &[String], most_trips: usize) -> Result<Vec<Map>, BadInput> {
    let mut paths = Vec::from_iter(names.iter().map(|name| folder.join(format!("{name}.map"))));
    if names.is_empty() {
        paths = storage::files_in(folder)?;
        paths.retain(|path| path.extension().is_some_and(|end| end.eq_ignore_ascii_case("map")));
        paths.sort();
    }
    if paths.is_empty() {
        return Err(BadInput::new(folder.display(), "found no .map file there"));
    }
    paths.iter().map(|path| read_map(path, most_trips)).collect()
}

fn read_map(path: &Path, most_trips: usize) -> Result<Map, BadInput> {
    let source = Source::read(path)?;
    let grid = Legend::default().maze_of(&moving_ai::read_map(&source)?)?.grid;
    let scenario = Source::read(&path.with_added_extension("scen"))?;
    let mut all = moving_ai::read_scenario(&scenario, &grid)?;
    all.retain(|ends| ends.iter().all(|&end| grid.is_walkable(end)));
    if all.is_empty() {
        return Err(scenario.error("no row has both ends on walkable tiles"));
    }
    let count = most_trips.min(all.len());
    let trips = (0..count).map(|share| all[(2 * share + 1) * all.len() / (2 * count)]).collect();
    Ok(Map { name: source.stem(), grid, trips })
}

/// The same on every run.
pub fn generate(trips: usize) -> Vec<Map> {
    let (size, dice) = (Size::new(512, 512), &mut Dice::seed_from_u64(0));
    let maze = |style, loops| Recipe { style, size, seed: 0, loops }.generate().grid;
    let grids = [
        ("hall", blocks(size, 150, 40, dice)),
        ("scattered", blocks(size, size.area() / 10, 1, dice)),
        ("aisles", maze(Style::Aisles, 50)),
        ("maze", maze(Style::Backtracker, 0)),
    ];
    let maps = grids.into_iter().map(|(name, grid)| {
        let floor = Vec::from_iter(grid.tiles().filter(|&tile| grid.is_walkable(tile)));
        let trips = (0..trips).filter_map(|_| floor.sample_array(dice)).collect();
        Map { name: name.into(), grid, trips }
    });
    maps.collect()
}

/// Open floor with rectangles of bookcases on it.
fn blocks(size: Size, count: usize, longest_side: i32, dice: &mut Dice) -> Grid {
    let mut grid = Grid::new(size);
    for _ in 0..count {
        let [left, top] = [size.width, size.height].map(|side| dice.random_range(0..side));
        let [width, height] = [(); 2].map(|()| dice.random_range(1..=longest_side));
        for tile in Size::new(width, height).tiles() {
            grid.set(tile.shifted(left, top), Flags::BOOKCASE);
        }
    }
    grid
}

/// The same obstacles, with each tile as likely to be plain, polished or cluttered.
pub fn with_mixed_floors(grid: &Grid) -> Grid {
    let mut dice = Dice::seed_from_u64(0);
    let floors = [Flags::empty(), Flags::POLISHED, Flags::CLUTTER];
    Grid::from_fn(grid.size(), |tile| grid.flags(tile) | floors[dice.random_range(0..floors.len())])
}
