//! The crowd of Rush Hour.

use bevy::prelude::*;

use crate::{
    art::{
        Drawing, Mark,
        stage::{self, Depth, Staged},
    },
    modes::house::window::TRAFFIC,
    sim::Mode,
    window::{
        camera::MapCamera,
        game::Game,
        screen::in_mode,
        sets::GameSystems,
        view::{OVERHEAD, Overlay, SpritePool},
    },
};

pub fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        show_students.run_if(in_mode(Mode::RushHour)).in_set(GameSystems::Draw),
    );
}

/// Up to this many pixels a tile, students are sorted by drawing and not by row, so that ten
/// thousand take a few hundred draw calls.
const MOST_THRONGED: u32 = 22;

fn show_students(
    game: Res<Game>,
    camera: Res<MapCamera>,
    overlay: Res<Overlay>,
    time: Res<Time<Fixed>>,
    mut pool: SpritePool<(usize, usize)>,
) {
    let sim = game.view();
    let visible = camera.visible(sim.grid().size());
    let is_throng = camera.tile_pixels() <= MOST_THRONGED;
    // They would hide the very tiles that the overlay marks as crowded.
    let students = if *overlay == TRAFFIC { &[] } else { sim.students() };
    let seen = students.iter().enumerate().filter(|(_, it)| visible.contains(it.tile));
    pool.show(seen.flat_map(|(index, student)| {
        let footing = stage::student_footing(student, time.overstep_fraction());
        let stuck = student
            .is_stuck
            .then(|| Staged::new(Drawing::Mark(Mark::Stuck), footing + OVERHEAD, Depth::Overhead));
        stage::student(student, footing).chain(stuck).enumerate().map(move |(part, staged)| {
            let depth = if is_throng { Depth::Throng(part) } else { staged.depth };
            ((index, part), Staged { depth, ..staged }.into())
        })
    }));
}
