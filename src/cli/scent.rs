//! `scent`: every tile's steps from the goal.

use serde::Serialize;

use super::{
    Ending,
    map_options::MapOptions,
    output::{self, count},
    sketch,
};
use crate::{
    files::BadInput,
    grid::{Grid, Tile},
    path,
};

#[derive(clap::Args)]
pub struct Scent {
    #[command(flatten)]
    options: MapOptions,
}

#[derive(Serialize)]
struct Answer {
    distances: Vec<Vec<Option<u32>>>,
}

impl Scent {
    pub(super) fn execute(self) -> Result<Ending, BadInput> {
        let map = self.options.open(None)?;
        let (grid, mut scent) = (&map.maze.grid, path::Scent::default());
        scent.spread(grid, map.goals()?.iter().copied());
        let route = map.maze.start.and_then(|start| scent.downhill(grid, start));
        map.draw(route.as_ref(), Some(&scent))?;
        output::print(&if self.options.json {
            let size = grid.size();
            let row = |y| (0..size.width).map(|x| scent.steps(grid, Tile::new(x, y))).collect();
            output::json(&Answer { distances: (0..size.height).map(row).collect() })
        } else {
            sketch::scent(grid, &scent) + &describe(grid, &scent)
        })?;
        Ok(Ending::Done)
    }
}

fn describe(grid: &Grid, scent: &path::Scent) -> String {
    let is_sealed = |&tile: &Tile| grid.is_walkable(tile) && scent.steps(grid, tile).is_none();
    let farthest = count(scent.farthest().into(), "step");
    let sealed = match grid.size().tiles().filter(is_sealed).count() {
        0 => String::new(),
        tiles => format!("; there is no way from {} (/)", count(tiles as u64, "tile")),
    };
    format!("The farthest tile is {farthest} from the goal{sealed}\n")
}
