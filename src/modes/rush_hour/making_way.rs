//! Students never stop anyone building.

use bevy::ecs::prelude::*;

use super::students::{Student, despawn_students};
use crate::{
    grid::Tile,
    sim::{PiecePlaced, Position, TileMap, Walker},
};

/// Those under a new piece step aside, or come in again if they have nowhere to step.
pub fn make_way(
    _: On<PiecePlaced>,
    map: Res<TileMap>,
    mut students: Query<(&Student, &mut Position, &mut Walker)>,
    mut commands: Commands,
) {
    let grid = &map.grid;
    let mut covered = Vec::new();
    for (student, here, mut walker) in &mut students {
        walker.step.take_if(|step| step.needs(here.0, grid).any(|tile| !grid.is_walkable(tile)));
        covered.extend((!grid.is_walkable(here.0)).then_some((student.number, here)));
    }
    covered.sort_by_key(|&(number, _)| number);
    let mut trapped = Vec::new();
    // They take the sides in turn, so that no one tile gets them all.
    for (turn, (number, mut here)) in (1..).zip(covered) {
        let sides: Vec<Tile> = grid.tiles_reaching(here.0).collect();
        match sides.into_iter().cycle().nth(turn) {
            Some(side) => here.0 = side,
            None => trapped.push(number),
        }
    }
    commands.queue(|world: &mut World| despawn_students(world, trapped));
}
