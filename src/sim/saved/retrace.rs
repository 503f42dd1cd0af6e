//! Checks a saved undo history by playing it out, since undo and redo take their edits on trust.

use bevy::ecs::prelude::*;

use crate::{
    grid::Flags,
    sim::{
        Layer, Level, Mode, Piece, SimView,
        edit::{Edit, Thing},
        history::History,
        tile_map::{lift_piece, put_piece},
    },
};

/// People and items are left out of the trial, because they move between edits.
pub fn check_history(sim: SimView) -> Result<(), String> {
    for reversals in sim.resource::<History>().reversals() {
        let mut reversals = reversals.peekable();
        if reversals.peek().is_none() {
            continue;
        }
        let room = Level { characters: Vec::new(), items: Vec::new(), ..sim.as_level() };
        let mut world = room.into_world();
        for edit in reversals {
            if !is_possible(SimView::of(&world), &edit) {
                return Err("its undo history does not fit the room".into());
            }
            rebuild(&mut world, edit);
        }
    }
    Ok(())
}

fn is_possible(sim: SimView, edit: &Edit) -> bool {
    let info = sim.info();
    match *edit {
        Edit::Add(Thing::Piece(piece, _)) => {
            let is_afforded = info.mode != Mode::Villain || sim.bookcases_left() > 0;
            is_afforded && sim.check_space_for(piece).is_ok()
        }
        Edit::Remove(Thing::Piece(piece, _)) => {
            sim.piece_in(piece.at, Layer::of(piece)) == Some(piece)
        }
        Edit::Add(Thing::Wall(tile)) => {
            sim.top_piece(tile).is_none() && sim.check_space_for(Piece::bookcase(tile)).is_ok()
        }
        Edit::Remove(Thing::Wall(tile)) => sim.grid().flags(tile).contains(Flags::WALL),
        Edit::Add(Thing::Marker(marker, tile)) => {
            info.kind() == Mode::Villain && sim.check_marker_may_lie(marker, tile).is_ok()
        }
        Edit::Add(Thing::Surface(_, tile)) => {
            sim.check_floor(tile).is_ok() && sim.grid().flags(tile).stairs().is_none()
        }
        Edit::Add(Thing::Item(_, tile)) => sim.check_item_may_lie(tile).is_ok(),
        Edit::Add(Thing::Character(_, tile)) => sim.check_walkable(tile).is_ok(),
        Edit::Remove(_) => true,
    }
}

fn rebuild(world: &mut World, mut edit: Edit) {
    match edit {
        Edit::Add(Thing::Piece(piece, _)) => put_piece(world, piece),
        Edit::Remove(Thing::Piece(piece, _)) => lift_piece(world, piece),
        Edit::Add(Thing::Wall(_) | Thing::Marker(..))
        | Edit::Remove(Thing::Wall(_) | Thing::Marker(..)) => edit.apply(world),
        _ => {}
    }
}
