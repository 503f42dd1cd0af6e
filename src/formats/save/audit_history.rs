//! Checks a saved undo history by playing it out, since undo and redo take their edits on trust.

use bevy::ecs::prelude::*;

use super::part::SavePart;
use crate::{
    grid::{Direction, Extent},
    limits,
    registry::Registered,
    sim::{
        Edit, History, Layer, Level, Movable, SimBuilder, SimView, Thing, apply_edit, lift_piece,
        put_piece,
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
        let mut world = SimBuilder::of(room).world;
        for edit in reversals.flat_map(piece_by_piece) {
            let sim = SimView::of(&world);
            if !is_possible(sim, &edit)
                || !SavePart::all().all(|part| (part.allows_edit)(sim, &edit))
            {
                return Err("its undo history does not fit the room".into());
            }
            rebuild(&mut world, edit);
        }
    }
    Ok(())
}

/// A rearrangement lifts every piece, and then puts each down.
fn piece_by_piece(edit: Edit) -> Vec<Edit> {
    let Edit::Rearrange(moves) = &edit else {
        return vec![edit];
    };
    let lifts = moves.iter().map(|&[from, _]| Edit::place(from).reversed());
    lifts.chain(moves.iter().map(|&[_, to]| Edit::place(to))).collect()
}

fn is_possible(sim: SimView, edit: &Edit) -> bool {
    match *edit {
        Edit::Add(Thing::Piece(piece, _)) => sim.check_space_for(piece).is_ok(),
        Edit::Remove(Thing::Piece(piece, _)) => {
            sim.piece_in(piece.at, Layer::of(piece)) == Some(piece)
        }
        Edit::Add(Thing::Wall(tile)) => sim.check_bare(tile).is_ok(),
        Edit::Add(Thing::Stairs(foot)) => {
            sim.check_bare(foot).and(sim.check_bare(foot.towards(Direction::Up))).is_ok()
        }
        Edit::Remove(Thing::Stairs(foot)) => sim.grid().flags(foot).stairs() == Some(Direction::Up),
        Edit::Refinish { tile, .. } => sim.grid().contains(tile),
        Edit::Resize { from, to } => from == sim.grid().extent() && holds_everything(sim, to),
        Edit::Remove(Thing::Wall(tile)) => sim.is_wall(tile),
        Edit::Add(Thing::Flooring(place, area)) => {
            area.check_on(sim.grid()).is_ok()
                && (place..limits::FLOORINGS).contains(&sim.info().floorings.len())
        }
        Edit::Remove(Thing::Flooring(place, area)) => {
            sim.info().floorings.get(place) == Some(&area)
        }
        Edit::Add(Thing::Surface(_, tile)) => {
            sim.check_floor(tile).is_ok() && sim.grid().flags(tile).stairs().is_none()
        }
        Edit::Add(Thing::Item(_, tile, _))
        | Edit::Move { what: Movable::Item(_), to: tile, .. } => {
            sim.check_item_may_lie(tile).is_ok()
        }
        Edit::Add(Thing::Character(_, tile, _))
        | Edit::Move { what: Movable::Character(_), to: tile, .. } => {
            sim.check_walkable(tile).is_ok()
        }
        Edit::Add(Thing::Mode(_)) | Edit::Remove(_) | Edit::Rearrange(_) | Edit::Fee(_) => true,
    }
}

fn holds_everything(sim: SimView, extent: Extent) -> bool {
    let (grid, info) = (sim.grid(), sim.info());
    let is_in_use = |tile| sim.top_piece(tile).is_some() || grid.flags(tile).stairs().is_some();
    let mut decorated = info
        .floorings
        .iter()
        .flat_map(|area| [area.from, area.to])
        .chain(info.finishes.keys().copied());
    extent.floors > 0
        && decorated.all(|tile| extent.contains(tile))
        && grid.tiles().all(|tile| extent.contains(tile) || !is_in_use(tile))
}

fn rebuild(world: &mut World, mut edit: Edit) {
    match edit {
        Edit::Add(Thing::Piece(piece, _)) => put_piece(world, piece),
        Edit::Remove(Thing::Piece(piece, _)) => lift_piece(world, piece),
        Edit::Add(Thing::Wall(_) | Thing::Stairs(_) | Thing::Flooring(..) | Thing::Mode(_))
        | Edit::Remove(Thing::Wall(_) | Thing::Stairs(_) | Thing::Flooring(..) | Thing::Mode(_))
        | Edit::Refinish { .. }
        | Edit::Resize { .. } => apply_edit(world, &mut edit),
        _ => {}
    }
}
