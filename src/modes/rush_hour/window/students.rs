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
            students::{Errand, StudentView, each_student},
        },
    },
    window::{
        camera::MapCamera,
        game::Game,
        screen::in_mode,
        sets::GameSystems,
        view::{CrowdCanvas, OVERHEAD, Overlay, SpritePool},
    },
};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, show_students.run_if(in_mode(MODE)).in_set(GameSystems::Draw));
}

/// With more than this in view, at no more than these pixels a tile, they are painted into one
/// picture. Nobody can then see that no bookcase hides their feet.
const MOST_SPRITES: usize = 400;
const DISTANT_TILE_PIXELS: u32 = 34;
/// From this far, each is only the book that they want or carry, and the streams show by colour.
const SPECK_TILE_PIXELS: u32 = 4;

fn show_students(
    game: Res<Game>,
    camera: Res<MapCamera>,
    overlay: Res<Overlay>,
    time: Res<Time<Fixed>>,
    mut pool: SpritePool<(u64, usize)>,
    mut canvas: CrowdCanvas,
) {
    let (sim, lead) = (game.view(), time.overstep_fraction());
    let visible = camera.visible(sim.grid().size());
    let mut rows = vec![Vec::new(); sim.grid().size().height as usize];
    // They would hide the very tiles that the overlay marks as crowded.
    if *overlay != TRAFFIC {
        each_student(sim, |who| {
            if visible.contains(who.tile) {
                rows[who.tile.y as usize].push(who);
            }
        });
    }
    let is_painted = rows.iter().map(Vec::len).sum::<usize>() > MOST_SPRITES
        && camera.tile_pixels() <= DISTANT_TILE_PIXELS;
    let parts = rows.iter().flatten().flat_map(|&who| {
        let footing = footing(who, lead);
        let stuck = who
            .student
            .is_stuck
            .then(|| Staged::new(Drawing::Mark(Mark::Stuck), footing + OVERHEAD, Depth::Overhead));
        let parts = stage_student(who, footing).chain(stuck).enumerate();
        parts.map(move |(part, staged)| ((who.student.number, part), staged))
    });
    if is_painted {
        pool.show([]);
        if camera.tile_pixels() <= SPECK_TILE_PIXELS {
            canvas.paint((game.stamp(), lead), rows.iter().flatten().map(|&who| speck(who, lead)));
        } else {
            canvas.paint((game.stamp(), lead), parts.map(|(_, staged)| staged));
        }
    } else {
        canvas.hide();
        pool.show(parts.map(|(key, staged)| (key, staged.into())));
    }
}

fn speck(who: StudentView, lead: f32) -> Staged {
    let drawing = match who.student.errand {
        _ if who.student.is_stuck => Drawing::Mark(Mark::Stuck),
        Errand::Fetch(book) | Errand::Deliver(book) => Drawing::Item(book),
        Errand::Leave => Drawing::Mark(Mark::Shadow),
    };
    Staged::new(drawing, footing(who, lead), Depth::Crowd)
}
