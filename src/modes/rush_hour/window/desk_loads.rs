//! Over each desk of a game, how many are bringing it a book.

use bevy::prelude::*;

use super::{places::Places, stock::is_game, tally::tally};
use crate::{
    art::stage,
    modes::rush_hour::{
        mode::MODE,
        scents::nearest_desks,
        students::{Errand, each_student},
    },
    window::{
        game::Game,
        screen::in_mode,
        sets::GameSystems,
        view::{OVERHEAD, SpritePool},
    },
};

pub fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        show_loads.run_if(in_mode(MODE).and_then(is_game)).in_set(GameSystems::Draw),
    );
}

/// With so many, some wait for seconds.
const SWAMPED: usize = 12;
/// Each needs a flood of its own, and more signs than this could not be read.
const MOST_DESKS: usize = 40;

fn show_loads(
    game: Res<Game>,
    places: Res<Places>,
    mut nearest: Local<Vec<Option<usize>>>,
    mut pool: SpritePool<usize>,
) {
    let (sim, desks) = (game.view(), &places.desks[..places.desks.len().min(MOST_DESKS)]);
    if places.is_changed() {
        *nearest = nearest_desks(&places, sim.grid(), desks);
    }
    let mut loads = vec![0; desks.len()];
    each_student(sim, |who| {
        let desk = sim.grid().cell(who.next_tile()).and_then(|cell| *nearest.get(cell)?);
        if let (Errand::Deliver(_), Some(desk)) = (who.student.errand, desk) {
            loads[desk] += 1;
        }
    });
    let sprites = desks
        .iter()
        .zip(loads)
        .flat_map(|(&desk, load)| tally(load, SWAMPED, stage::centre_of(desk) + OVERHEAD * 0.7));
    pool.show(sprites.enumerate());
}
