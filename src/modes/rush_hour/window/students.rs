//! The crowd of Rush Hour.

use bevy::prelude::*;

use crate::{
    art::{
        Drawing, Mark,
        stage::{Depth, Staged},
    },
    modes::{
        house::window::TRAFFIC,
        rush_hour::{
            art::{footing, stage_student},
            mode::MODE,
            students::students,
        },
    },
    window::{
        camera::MapCamera,
        game::Game,
        screen::in_mode,
        sets::GameSystems,
        view::{OVERHEAD, Overlay, SpritePool},
    },
};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, show_students.run_if(in_mode(MODE)).in_set(GameSystems::Draw));
}

/// Up to this many pixels a tile, students are sorted by drawing and not by row, so that ten
/// thousand take a few hundred draw calls.
const DISTANT_TILE_PIXELS: u32 = 22;

fn show_students(
    game: Res<Game>,
    camera: Res<MapCamera>,
    overlay: Res<Overlay>,
    time: Res<Time<Fixed>>,
    mut pool: SpritePool<(u64, usize)>,
) {
    let sim = game.view();
    let visible = camera.visible(sim.grid().size());
    let is_distant = camera.tile_pixels() <= DISTANT_TILE_PIXELS;
    // They would hide the very tiles that the overlay marks as crowded.
    let seen =
        students(sim).take_while(|_| *overlay != TRAFFIC).filter(|who| visible.contains(who.tile));
    pool.show(seen.flat_map(|who| {
        let footing = footing(who, time.overstep_fraction());
        let stuck = who
            .student
            .is_stuck
            .then(|| Staged::new(Drawing::Mark(Mark::Stuck), footing + OVERHEAD, Depth::Overhead));
        stage_student(who, footing).chain(stuck).enumerate().map(move |(part, staged)| {
            let depth = if is_distant { Depth::Crowd(part) } else { staged.depth };
            ((who.student.number, part), Staged { depth, ..staged }.into())
        })
    }));
}
