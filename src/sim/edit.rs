//! One thing added to the room or removed from it, which can be done in reverse.

use bevy::ecs::prelude::*;
use serde::{Deserialize, Serialize};

use super::{
    CharacterId, ItemId, Marker, Piece, Place, SimEvent, SimView, Surface,
    character::Position,
    item::shift_item,
    occupancy::Occupancy,
    orders,
    planning::Plan,
    review::Intent,
    roster::Roster,
    rush,
    tile_map::{TileMap, lift_piece, put_piece},
    villain_terms::Markings,
    walking::Walker,
};
use crate::grid::{Flags, Tile};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Thing {
    /// With the items that were on it when it was last lifted, in order of id.
    Piece(Piece, Vec<ItemId>),
    Item(ItemId, Tile),
    Character(CharacterId, Tile),
    Surface(Surface, Tile),
    Wall(Tile),
    Marker(Marker, Tile),
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Edit {
    Add(Thing),
    Remove(Thing),
}

impl Edit {
    pub fn apply(&mut self, world: &mut World) {
        let event = match self {
            Self::Add(Thing::Piece(piece, _)) => {
                put_piece(world, *piece);
                rush::make_way(world);
                SimEvent::Placed(*piece)
            }
            Self::Remove(Thing::Piece(piece, resting)) => {
                let sim = SimView::of(world);
                *resting = piece.tiles().flat_map(|tile| sim.items_on(tile)).copied().collect();
                resting.sort();
                lift_piece(world, *piece);
                SimEvent::Lifted(*piece)
            }
            Self::Add(Thing::Item(item, tile)) => {
                shift_item(world, *item, Place::On(*tile));
                SimEvent::Swapped(*tile)
            }
            Self::Remove(Thing::Item(item, tile)) => {
                let last_seen = SimView::of(world).item_tile(*item).unwrap_or(*tile);
                shift_item(world, *item, Place::Gone);
                SimEvent::Swapped(last_seen)
            }
            Self::Add(Thing::Surface(surface, tile)) => lay(world, *surface, *tile),
            Self::Remove(Thing::Surface(_, tile)) => lay(world, Surface::Plain, *tile),
            Self::Add(Thing::Wall(tile)) => set_wall(world, *tile, true),
            Self::Remove(Thing::Wall(tile)) => set_wall(world, *tile, false),
            Self::Add(Thing::Marker(marker, tile)) => {
                world.resource_mut::<Markings>().markers.insert(*tile, *marker);
                SimEvent::Swapped(*tile)
            }
            Self::Remove(Thing::Marker(_, tile)) => {
                world.resource_mut::<Markings>().markers.remove(tile);
                SimEvent::Swapped(*tile)
            }
            Self::Add(Thing::Character(who, tile)) => {
                let entity = world.resource::<Roster>().character(*who);
                world.entity_mut(entity).insert(Position(*tile));
                world.resource_mut::<Occupancy>().note(*who, *tile);
                SimEvent::Swapped(*tile)
            }
            Self::Remove(Thing::Character(who, tile)) => {
                SimEvent::Swapped(send_away(world, *who).unwrap_or(*tile))
            }
        };
        world.resource_mut::<TileMap>().revision += 1;
        world.write_message(event);
    }

    pub fn reversed(self) -> Self {
        match self {
            Self::Add(thing) => Self::Remove(thing),
            Self::Remove(thing) => Self::Add(thing),
        }
    }
}

fn lay(world: &mut World, surface: Surface, tile: Tile) -> SimEvent {
    let mut map = world.resource_mut::<TileMap>();
    let flags = surface.laid_on(map.grid.flags(tile));
    map.set(tile, flags);
    SimEvent::Swapped(tile)
}

fn set_wall(world: &mut World, tile: Tile, stands: bool) -> SimEvent {
    let mut map = world.resource_mut::<TileMap>();
    let mut flags = map.grid.flags(tile);
    flags.set(Flags::WALL, stands);
    map.set(tile, flags);
    SimEvent::Swapped(tile)
}

/// They leave what they carried where they stood, which is the tile returned.
fn send_away(world: &mut World, who: CharacterId) -> Option<Tile> {
    let resident = SimView::of(world).resident(who)?;
    let (tile, carried) = (resident.tile, resident.carrying().to_vec());
    let standing = Walker { step: None, ..*resident.walker() };
    for item in carried {
        shift_item(world, item, Place::On(tile));
    }
    orders::cancel(world, who, None);
    let entity = world.resource::<Roster>().character(who);
    world.entity_mut(entity).remove::<Position>().insert((standing, Plan::default(), Intent::Stay));
    Some(tile)
}
