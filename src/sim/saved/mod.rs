//! A whole game as plain data, and the way back from it.

mod audit;
mod retrace;

use bevy::ecs::prelude::*;
use serde::{Deserialize, Serialize};

use super::{
    Clock, Level, LevelInfo, SimView, Simulation,
    ledger::Ledger,
    roster::{Roster, enrol_character, enrol_item},
    snapshot::{CharacterSnapshot, Snapshot},
    tile_map::{TileMap, put_piece},
};
use crate::{
    grid::{Flags, Grid, Tile},
    limits,
};

/// The scenery and the ledger stand beside the snapshot, because they are not in its checksum.
#[derive(Serialize, Deserialize)]
pub struct SavedGame {
    #[serde(rename = "scenery")]
    info: LevelInfo,
    ledger: Ledger,
    snapshot: Snapshot,
}

impl SimView<'_> {
    pub fn saved_game(self) -> SavedGame {
        SavedGame {
            info: self.info().clone(),
            ledger: self.resource::<Ledger>().clone(),
            snapshot: self.snapshot(),
        }
    }
}

impl SavedGame {
    /// The error says what makes no sense. Whatever passes can be played without a panic.
    pub fn restore(self) -> Result<Simulation, String> {
        let mut grid = grid_of(&self.snapshot)?;
        grid.adjacency = self.snapshot.adjacency;
        audit::check_references(&self, &grid)?;
        let world = self.into_world(grid)?;
        audit::check_footing(SimView::of(&world))?;
        retrace::check_history(SimView::of(&world))?;
        Ok(Simulation::of(world))
    }

    fn into_world(self, grid: Grid) -> Result<World, String> {
        let Self { info, ledger, snapshot } = self;
        let mut world = Level { info, ..Level::bare("", grid) }.into_world();
        for piece in snapshot.furniture {
            SimView::of(&world).check_space_for(piece).map_err(|reason| {
                format!("the {} cannot be at {}. {reason}", piece.kind.name, piece.at)
            })?;
            put_piece(&mut world, piece);
        }
        for saved in snapshot.characters {
            let CharacterSnapshot { character, at, hands, orders, plan, walker, needs, mind } =
                saved;
            let id = enrol_character(&mut world, character, at);
            let entity = world.resource::<Roster>().character(id);
            world.entity_mut(entity).insert((hands, orders, plan, walker, needs, mind));
        }
        for (item, place) in snapshot.items {
            enrol_item(&mut world, item, place);
        }
        let mut map = world.resource_mut::<TileMap>();
        (map.revision, map.changed) = (snapshot.revision, snapshot.changed);
        world.insert_resource(snapshot.planning);
        world.insert_resource(snapshot.rush);
        world.insert_resource(Clock(snapshot.ticks));
        world.insert_resource(snapshot.history);
        world.insert_resource(snapshot.freed);
        world.insert_resource(snapshot.markings);
        world.insert_resource(ledger);
        snapshot.life.install(&mut world);
        Ok(world)
    }
}

fn grid_of(Snapshot { map, upstairs, .. }: &Snapshot) -> Result<Grid, String> {
    limits::floors(1 + upstairs.len())?;
    let floors = [map].into_iter().chain(upstairs).map(|rows| floor_of(rows));
    Grid::stacked(&floors.collect::<Result<Vec<_>, _>>()?).map_err(|stairs| stairs.to_string())
}

fn floor_of(rows: &[String]) -> Result<Grid, String> {
    let width = rows.first().map_or(0, String::len);
    let mut grid = Grid::new(limits::map_size(width, rows.len())?);
    for (y, row) in (0..).zip(rows) {
        if row.len() != width {
            return Err("the map is ragged".into());
        }
        for (x, symbol) in (0..).zip(row.chars()) {
            let flags = Flags::from_symbol(symbol).ok_or("the map has an unknown tile")?;
            grid.set(Tile::new(x, y), flags);
        }
    }
    Ok(grid)
}
