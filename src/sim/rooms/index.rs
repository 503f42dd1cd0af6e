//! Which room each tile is in, mended at each edit.
//!
//! An edit has the few tiles round it counted again. If it parts or joins rooms, the tiles of the
//! smaller change hands too.

use std::{
    collections::{BTreeSet, HashMap},
    sync::OnceLock,
};

use bevy::ecs::prelude::*;

use super::{
    doorways::WIDEST_GAP,
    tally::{Tally, TileFacts},
};
use crate::{
    grid::{Flags, Grid, Moves, Tile, TileRect},
    path::Regions,
    sim::{
        commands::{Edit, Thing},
        world::SimView,
    },
};

/// Made when a room is first asked about, so a game that never asks pays nothing.
#[derive(Resource, Default)]
pub struct Rooms(OnceLock<RoomIndex>);

pub struct RoomIndex {
    /// The map with its doorways shut, and no stairs or diagonal steps.
    pub floor: Grid,
    regions: Regions,
    /// For each cell, the room that it was last counted in, and what it counted for.
    counted: Vec<Option<(u32, TileFacts)>>,
    tallies: HashMap<u32, Tally>,
}

impl RoomIndex {
    pub fn of(sim: SimView) -> Self {
        let mut floor = sim.grid().clone();
        floor.adjacency.moves = Moves::Four;
        sim.grid().tiles().for_each(|tile| floor.set(tile, flags_for(sim, tile)));
        let (regions, counted) = (Regions::of(&floor), vec![None; floor.cell_count()]);
        let mut index = Self { floor, regions, counted, tallies: HashMap::new() };
        (0..index.counted.len()).for_each(|cell| index.recount(sim, cell));
        index
    }

    pub fn tally_at(&self, tile: Tile) -> Option<&Tally> {
        self.tallies.get(&self.regions.label(self.floor.cell(tile)?)?)
    }

    /// Any tile of the area may have become floor, or ceased to be. Gives how many were counted again.
    pub fn update(&mut self, sim: SimView, area: TileRect) -> usize {
        let mut cells =
            BTreeSet::from_iter(area.grown(1).tiles().filter_map(|it| self.floor.cell(it)));
        for tile in area.tiles() {
            self.floor.set(tile, flags_for(sim, tile));
            cells.extend(self.regions.update_noting(&self.floor, tile));
        }
        cells.iter().for_each(|&cell| self.recount(sim, cell));
        cells.len()
    }

    fn recount(&mut self, sim: SimView, cell: usize) {
        let tile = self.floor.tile(cell);
        if let Some((room, facts)) = self.counted[cell].take() {
            let tally = self.tallies.entry(room).or_default();
            tally.count(tile, &facts, -1);
            if tally.tiles == 0 {
                self.tallies.remove(&room);
            }
        }
        if let Some(room) = self.regions.label(cell) {
            let facts = TileFacts::of(sim, &self.floor, tile);
            self.tallies.entry(room).or_default().count(tile, &facts, 1);
            self.counted[cell] = Some((room, facts));
        }
    }
}

fn flags_for(sim: SimView, tile: Tile) -> Flags {
    let is_floor = sim.grid().is_walkable(tile) && !sim.divides_rooms(tile);
    if is_floor { Flags::empty() } else { Flags::WALL }
}

impl<'w> SimView<'w> {
    pub(in crate::sim) fn room_index(self) -> &'w RoomIndex {
        self.resource::<Rooms>().0.get_or_init(|| RoomIndex::of(self))
    }
}

/// For an edit that has just been made.
pub fn update_rooms(world: &mut World, edit: &Edit) {
    let area = match *edit {
        Edit::Add(ref thing) | Edit::Remove(ref thing) => match *thing {
            Thing::Piece(piece, _) => piece.rect(),
            // A wall makes or unmakes a doorway of any gap nearby.
            Thing::Wall(tile) => TileRect::from(tile).grown(WIDEST_GAP + 1),
            Thing::Stairs(_) => return world.insert_resource(Rooms::default()),
            _ => return,
        },
        Edit::Refinish { tile, .. } => tile.into(),
        Edit::Resize { .. } => return world.insert_resource(Rooms::default()),
        Edit::Move { .. } | Edit::Rearrange(_) | Edit::Fee(_) => return,
    };
    if let Some(mut index) = world.resource_mut::<Rooms>().0.take() {
        index.update(SimView::of(world), area);
        world.resource_mut::<Rooms>().0 = index.into();
    }
}
