//! Making an edit.

use bevy::ecs::prelude::*;

use super::reshaping::{resize, set_stairs};
use crate::{
    grid::{Flags, Tile},
    sim::{
        commands::{Edit, Movable, Thing, cancel_orders},
        rooms::update_rooms,
        world::{
            CharacterId, Intent, LevelInfo, Occupancy, Person, Piece, Place, Plan, Position,
            Roster, SimEvent, SimView, Surface, TileMap, Walker, despawn_character, despawn_item,
            lift_piece, move_item, put_piece, spawn_character, spawn_item,
        },
    },
};

/// Triggered for each piece that an edit puts down, so that a mode can move its own out of the way.
#[derive(Event)]
pub struct PiecePlaced;

/// The edit takes in whatever it removes, and gives up whatever it puts back.
pub fn apply_edit(world: &mut World, edit: &mut Edit) {
    let event = match edit {
        Edit::Add(thing) => add(world, thing),
        Edit::Remove(thing) => remove(world, thing),
        &mut Edit::Move { what, to, .. } => {
            relocate(world, what, to);
            SimEvent::Swapped(to)
        }
        Edit::Rearrange(moves) => return rearrange(world, moves),
        Edit::Fee(_) => return,
        &mut Edit::Refinish { tile, to, .. } => {
            world.resource_mut::<LevelInfo>().set_finish(tile, to);
            SimEvent::Swapped(tile)
        }
        &mut Edit::Resize { to, .. } => {
            resize(world, to);
            SimEvent::Resized
        }
    };
    update_rooms(world, edit);
    world.resource_mut::<TileMap>().revision += 1;
    world.write_message(event);
}

fn rearrange(world: &mut World, moves: &[[Piece; 2]]) {
    let carried = SimView::of(world).carried_by(moves);
    for &[from, _] in moves {
        lift_piece(world, from);
        update_rooms(world, &Edit::place(from).reversed());
    }
    moves.iter().for_each(|&[_, to]| apply_edit(world, &mut Edit::place(to)));
    carried.into_iter().for_each(|(item, to)| move_item(world, item, Place::On(to)));
}

fn add(world: &mut World, thing: &mut Thing) -> SimEvent {
    match thing {
        Thing::Piece(piece, _) => {
            put_piece(world, *piece);
            world.trigger(PiecePlaced);
            world.flush();
            SimEvent::Placed(*piece)
        }
        Thing::Item(id, tile, held) => {
            if let Some(item) = held.take().filter(|_| SimView::of(world).place(*id) == Place::Gone)
            {
                spawn_item(world, *id, item, Place::On(*tile));
            }
            SimEvent::Swapped(*tile)
        }
        Thing::Character(id, tile, held) => {
            if let Some(person) = held.take().filter(|_| SimView::of(world).resident(*id).is_none())
            {
                let walker = Walker { step: None, ..person.walker };
                spawn_character(world, *id, Person { walker, ..*person }, *tile);
            }
            SimEvent::Swapped(*tile)
        }
        Thing::Surface(surface, tile) => lay(world, *surface, *tile),
        Thing::Wall(tile) => set_wall(world, *tile, true),
        Thing::Stairs(foot) => {
            set_stairs(world, *foot, true);
            SimEvent::Swapped(*foot)
        }
        Thing::Flooring(place, area) => {
            world.resource_mut::<LevelInfo>().floorings.insert(*place, *area);
            SimEvent::Swapped(area.from)
        }
        Thing::Mode(edit) => {
            edit.0.set(world, true);
            SimEvent::Swapped(edit.0.tile())
        }
    }
}

fn remove(world: &mut World, thing: &mut Thing) -> SimEvent {
    match thing {
        Thing::Piece(piece, resting) => {
            let sim = SimView::of(world);
            *resting = piece.tiles().flat_map(|tile| sim.items_on(tile)).copied().collect();
            resting.sort();
            lift_piece(world, *piece);
            SimEvent::Lifted(*piece)
        }
        Thing::Item(id, tile, held) => {
            let last_seen = SimView::of(world).item_tile(*id).unwrap_or(*tile);
            *held = despawn_item(world, *id, false);
            SimEvent::Swapped(last_seen)
        }
        Thing::Character(id, tile, held) => {
            let last_seen = interrupt(world, *id).unwrap_or(*tile);
            *held = despawn_character(world, *id).map(Box::new);
            SimEvent::Swapped(last_seen)
        }
        Thing::Surface(_, tile) => lay(world, Surface::Plain, *tile),
        Thing::Wall(tile) => set_wall(world, *tile, false),
        Thing::Stairs(foot) => {
            set_stairs(world, *foot, false);
            SimEvent::Swapped(*foot)
        }
        Thing::Flooring(place, _) => {
            SimEvent::Swapped(world.resource_mut::<LevelInfo>().floorings.remove(*place).from)
        }
        Thing::Mode(edit) => {
            edit.0.set(world, false);
            SimEvent::Swapped(edit.0.tile())
        }
    }
}

/// Does nothing to what has gone.
fn relocate(world: &mut World, what: Movable, to: Tile) -> Option<()> {
    let from = match what {
        Movable::Item(id) => {
            let from = SimView::of(world).item_tile(id)?;
            move_item(world, id, Place::On(to));
            from
        }
        Movable::Character(id) => {
            let from = interrupt(world, id)?;
            world.entity_mut(world.resource::<Roster>().character(id)).insert(Position(to));
            let mut occupancy = world.resource_mut::<Occupancy>();
            occupancy.leave(id, from);
            occupancy.enter(id, to);
            from
        }
    };
    world.write_message(SimEvent::Swapped(from));
    Some(())
}

/// They stop, and leave what they carried where they stood, which is the tile returned.
fn interrupt(world: &mut World, who: CharacterId) -> Option<Tile> {
    let resident = SimView::of(world).resident(who)?;
    let (entity, tile, carried) = (resident.entity, resident.tile, resident.carrying().to_vec());
    let standing = Walker { step: None, ..*resident.walker() };
    for item in carried {
        move_item(world, item, Place::On(tile));
    }
    cancel_orders(world, who, None);
    world.entity_mut(entity).insert((standing, Plan::default(), Intent::Stay));
    Some(tile)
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
