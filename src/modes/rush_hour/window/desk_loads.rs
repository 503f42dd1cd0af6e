//! Over each desk of a game, how many are bringing it a book.

use bevy::prelude::*;

use super::stock::is_game;
use crate::{
    art::{
        Mark,
        stage::{self, Depth},
    },
    grid::Tile,
    modes::rush_hour::{
        layout::Layout,
        mode::MODE,
        scents::nearest_desks,
        students::{Errand, each_student},
    },
    window::{
        game::{Game, RoomVersion},
        palette,
        screen::in_mode,
        sets::GameSystems,
        view::{MapSprite, OVERHEAD, SpritePool},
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

#[derive(Default)]
struct Catchments {
    /// A sign changes no tile, and so no version.
    made_for: (RoomVersion, u64),
    desks: Vec<Tile>,
    nearest: Vec<Option<usize>>,
}

fn show_loads(game: Res<Game>, mut known: Local<Catchments>, mut pool: SpritePool<usize>) {
    let (sim, made_for) = (game.view(), (game.version(), game.commands_given()));
    if known.made_for != made_for {
        let mut layout = Layout::of(sim);
        layout.desks.truncate(MOST_DESKS);
        *known = Catchments {
            made_for,
            nearest: nearest_desks(&layout, sim.grid()),
            desks: layout.desks,
        };
    }
    let mut loads = vec![0; known.desks.len()];
    each_student(sim, |who| {
        let desk = sim.grid().cell(who.next_tile()).and_then(|cell| known.nearest[cell]);
        if let (Errand::Deliver(_), Some(desk)) = (who.student.errand, desk) {
            loads[desk] += 1;
        }
    });
    let sprites = known.desks.iter().zip(loads).flat_map(|(&desk, load)| {
        let above = stage::centre_of(desk) + OVERHEAD * 0.7;
        let bubble = MapSprite::mark(Mark::Bubble, above, Depth::Overhead)
            .tinted(if load >= SWAMPED { palette::TROUBLE } else { palette::NIGHT });
        let digits = stage::number(load, above - Vec2::Y * 4.0, 1.4, Depth::Topmost);
        [bubble].into_iter().chain(digits.into_iter().map(MapSprite::from))
    });
    pool.show(sprites.enumerate());
}
