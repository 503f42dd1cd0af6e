//! `scent`: every tile's steps from the goal.

use serde::Serialize;

use super::{
    Ending,
    map_options::MapOptions,
    output::{self, count},
    sketch,
};
use crate::{
    bad_input::BadInput,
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
    /// Of the ground floor.
    distances: Rows,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    upstairs: Vec<Rows>,
}

type Rows = Vec<Vec<Option<u32>>>;

impl Scent {
    pub(super) fn execute(self) -> Result<Ending, BadInput> {
        let map = self.options.open(None)?;
        let (grid, mut scent) = (&map.maze.grid, path::Scent::default());
        scent.spread(grid, map.goals()?.iter().copied());
        let route = map.maze.start.and_then(|start| scent.downhill(grid, start));
        map.draw(route.as_ref(), Some(&scent))?;
        output::print(&if self.options.json {
            let upstairs = (1..grid.floors()).map(|floor| rows(grid, &scent, floor)).collect();
            output::json(&Answer { distances: rows(grid, &scent, 0), upstairs })
        } else {
            sketch::scent(grid, &scent) + &describe(grid, &scent)
        })?;
        Ok(Ending::Done)
    }
}

fn rows(grid: &Grid, scent: &path::Scent, floor: i32) -> Rows {
    let size = grid.size();
    let row = |y| (0..size.width).map(|x| scent.steps(grid, Tile { x, y, floor })).collect();
    (0..size.height).map(row).collect()
}

fn describe(grid: &Grid, scent: &path::Scent) -> String {
    let is_sealed = |&tile: &Tile| grid.is_walkable(tile) && scent.steps(grid, tile).is_none();
    let farthest = count(scent.farthest(), "step");
    let sealed = match grid.tiles().filter(is_sealed).count() {
        0 => String::new(),
        tiles => format!("; there is no way from {} (/)", count(tiles, "tile")),
    };
    format!("The farthest tile is {farthest} from the goal{sealed}\n")
}
