//! `crowd`: a level and order lines that put planning under load, for `run` to measure.

use std::{collections::HashSet, path::PathBuf};

use rand::{SeedableRng, rngs::Xoshiro256PlusPlus, seq::IndexedRandom};

use super::{
    Ending,
    file_kind::{CROWD_NAME, FileKind},
    output_file::OutputFile,
    progress::Progress,
};
use crate::{
    bad_input::BadInput,
    catalogue::Look,
    formats::{level, map::MapFile, sheet::Legend},
    grid::{Flags, Grid, Tile},
    limits,
    path::Reachability,
    platform::storage,
    sim::{
        Build, Character, Command, Design, Item, Level, Order, Piece, Simulation, TICKS_PER_SECOND,
    },
};

const EDITS_A_SECOND: u32 = 10;
const SECONDS: u32 = 60;
/// How many of the edits' bookcases stand before the oldest is lifted again.
const STANDING: usize = 10;
/// For each walker or edit, before the map is given up on.
const TRIES: usize = 1000;
/// So many refusals show that the map is crowded.
const PATIENT_TRIES: usize = 4;

#[derive(clap::Args)]
pub struct Crowd {
    /// A Moving AI map, a text maze or a level
    map: PathBuf,
    /// The folder for crowd.toml and crowd.orders
    #[arg(long, value_name = "FOLDER")]
    out: PathBuf,
    /// Each fetches a book of their own from at least half the map away
    #[arg(long, value_name = "N", default_value_t = 10_000)]
    #[arg(value_parser = clap::value_parser!(u32).range(..=limits::CHARACTERS as i64))]
    walkers: u32,
    /// Wall the map down the middle, with every book on the wrong side
    #[arg(long)]
    sealed: bool,
    /// The same seed always gives the same files
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
}

impl Crowd {
    pub(super) fn execute(self) -> Result<Ending, BadInput> {
        let level_file = OutputFile::new(self.out.join("crowd.toml"), FileKind::GeneratedLevel)?;
        let orders_file = OutputFile::new(self.out.join("crowd.orders"), FileKind::Orders)?;
        let mut grid = MapFile::locate(&self.map)?
            .read(&Legend::default())?
            .into_level(CROWD_NAME, &Legend::default())?
            .grid;
        if self.sealed {
            let middle = grid.size().width / 2;
            let is_wall = |tile: &Tile| tile.x == middle && grid.flags(*tile).stairs().is_none();
            for tile in grid.tiles().filter(is_wall).collect::<Vec<_>>() {
                grid.set(tile, Flags::WALL);
            }
        }
        let mut scatter = Scatter {
            floor: grid.tiles().filter(|&tile| grid.is_walkable(tile)).collect(),
            rng: Xoshiro256PlusPlus::seed_from_u64(self.seed),
        };
        let (level, orders) = self.populate(grid, &mut scatter).ok_or_else(|| {
            BadInput::new(self.map.display(), "too few of its tiles are half the map apart")
        })?;
        storage::make_folder(&self.out)?;
        level_file.write(level::write(&level).as_bytes())?;
        let lines = play(Simulation::new(level), orders, &mut scatter);
        orders_file.write(lines.as_bytes())?;
        Ok(Ending::Done)
    }

    fn populate(&self, grid: Grid, scatter: &mut Scatter) -> Option<(Level, Vec<Command>)> {
        let (reachability, size) = (Reachability::of(&grid), grid.size());
        let book = Design::all().find(|design| design.kind.shelved)?;
        let (mut level, mut orders) = (Level::bare(CROWD_NAME, grid), Vec::new());
        for number in 1..=self.walkers as usize {
            let [home, far] = scatter.find(|[home, far]| {
                ((home.x - far.x).abs() >= size.width / 2
                    || (home.y - far.y).abs() >= size.height / 2)
                    && reachability.are_joined(&level.grid, home, far) != self.sealed
            })?;
            let (who, item) = (format!("walker-{number}"), format!("book-{number}"));
            let look = Look::suiting(&who, number);
            level.characters.push((Character::new(who.clone(), look), home));
            level.items.push((Item { name: item.clone(), design: book }, far));
            orders.push(Command::Order {
                who: who.into(),
                order: Order::Fetch { item: item.into(), to: home },
            });
        }
        Some((level, orders))
    }
}

/// The game is played as its lines are written, so that no edit is one that would be refused.
fn play(mut simulation: Simulation, orders: Vec<Command>, scatter: &mut Scatter) -> String {
    let mut lines = String::new();
    let mut give = |simulation: &mut Simulation, command: Command| {
        let line = format!("at {} {command}\n", simulation.view().ticks());
        simulation.submit(command).map(|()| lines += &line).is_ok()
    };
    for order in orders {
        give(&mut simulation, order);
    }
    let (mut standing, progress) = (Vec::new(), Progress::of_shares());
    for _ in 0..SECONDS * EDITS_A_SECOND {
        if standing.len() >= STANDING {
            give(&mut simulation, Build::Remove(standing.remove(0)).into());
        } else {
            let place = |[tile]: [Tile; 1]| Build::Place(Piece::bookcase(tile)).into();
            // On a small map nearly every tile has someone on it, and need not be asked about.
            let mut taken = HashSet::new();
            let found = scatter.find(|[at]| {
                if taken.len() == PATIENT_TRIES {
                    taken.extend(simulation.view().residents().map(|who| who.tile));
                }
                taken.insert(at) && give(&mut simulation, place([at]))
            });
            standing.extend(found.map(|[at]| at));
        }
        simulation.run_for((TICKS_PER_SECOND / EDITS_A_SECOND).into());
        progress.show_ticks(simulation.view().ticks(), Some((SECONDS * TICKS_PER_SECOND).into()));
    }
    lines
}

struct Scatter {
    floor: Vec<Tile>,
    rng: Xoshiro256PlusPlus,
}

impl Scatter {
    /// Random tiles that suit.
    fn find<const N: usize>(
        &mut self,
        mut suits: impl FnMut([Tile; N]) -> bool,
    ) -> Option<[Tile; N]> {
        let draws = (0..TRIES).map_while(|_| self.floor.sample_array(&mut self.rng));
        draws.into_iter().find(|&tiles| suits(tiles))
    }
}
