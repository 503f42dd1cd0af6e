//! Rush Hour's panel: the slider that sends students in, and the drawing tools.

use bevy::prelude::*;

use super::{sandbox::AdmitStudents, stock::is_game};
use crate::{
    art::Icon,
    modes::rush_hour::{
        mode::MODE,
        students::{RushHour, most_students},
    },
    window::{
        game::Game,
        hud::stroke_buttons,
        input::Toolbox,
        pointing::Pointing,
        screen::in_mode,
        ui::{
            Fold, Folding, Slot, Widget, card, column, dock_words, fill, heading, note, row,
            slider, spacer, stepper,
        },
        words,
    },
};

pub fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        fill(Slot::BottomLeft, panel).run_if(in_mode(MODE).and_then(not(is_game))),
    );
}

const TRACK: f32 = 440.0;
/// What everything else takes from the width of a compact window.
const BESIDE_TRACK: f32 = 500.0;
const NOTCHES: usize = 100;
const CLICKS: usize = 20;

fn panel(
    game: Res<Game>,
    toolbox: Res<Toolbox>,
    folding: Folding,
    pointing: Res<Pointing>,
) -> Widget {
    let sim = game.view();
    let (wanted, most) = (RushHour::of(sim).wanted, most_students(sim.grid()));
    let fewer = AdmitStudents(wanted.saturating_sub(most / CLICKS));
    let more = AdmitStudents((wanted + most / CLICKS).min(most));
    let notches = (0..=most).step_by(most / NOTCHES).map(AdmitStudents);
    let fraction = wanted as f32 / most as f32;
    let track = (folding.size.x - BESIDE_TRACK).min(TRACK);
    let top = row([
        heading(words::count(wanted, "student")).wide(150.0),
        stepper(fewer, slider(notches, fraction, Icon::Crowd, track, &folding), more)
            .step_tips("Fewer students", "More students"),
        spacer(),
    ]);
    let how = note(pointing.choose(
        "Left-drag draws bookcases and right-drag erases them",
        "Drag to draw bookcases. Hold, then drag, to erase",
    ));
    let [straight, eraser, undo, redo] = stroke_buttons(&game, &toolbox);
    if folding.is_compact {
        let more = row([dock_words([how]), straight, redo]);
        let main = top
            .and([eraser, undo])
            .styled(|node| node.padding = UiRect::new(px(6), px(0), px(3), px(3)));
        return folding.dock(Fold::rows("crowd"), main, [more]);
    }
    card(column([top.and([straight, eraser, undo, redo]), how]))
        .gap(8.0)
        .padded(12.0, 7.0)
        .wide(840.0)
}
