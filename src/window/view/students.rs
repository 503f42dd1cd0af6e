//! The crowd of Rush Hour.

use bevy::prelude::*;

use super::{people::OVERHEAD, shown::Troupe};
use crate::{
    art::{
        Drawing, Mark,
        stage::{
            Depth, Staged, {self},
        },
    },
    window::{Frame, lens::Lens, overlay::Overlay, session::Game},
};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, show_students.in_set(Frame::Stage));
}

/// Up to this many pixels a tile, students are sorted by drawing and not by row, so that ten
/// thousand take a few hundred draw calls.
const MOST_THRONGED: u32 = 22;

fn show_students(
    game: Res<Game>,
    lens: Res<Lens>,
    overlay: Res<Overlay>,
    time: Res<Time<Fixed>>,
    mut troupe: Troupe<(usize, usize)>,
) {
    let sim = game.view();
    let sight = lens.sight(sim.grid().size());
    let is_throng = lens.tile_pixels() <= MOST_THRONGED;
    // They would hide the very tiles that the overlay marks as crowded.
    let students = if *overlay == Overlay::Traffic { &[] } else { sim.students() };
    let seen = students.iter().enumerate().filter(|(_, it)| sight.contains(it.tile));
    troupe.show(seen.flat_map(|(index, student)| {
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
