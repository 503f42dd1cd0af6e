//! The ways to hand on the level in play.

use bevy::prelude::*;

use super::{Dialog, Dialogs, add_dialog, frame};
use crate::{
    art::Icon,
    sim::Mode,
    window::{
        action::Action,
        editor::Chore,
        session::Game,
        sharing::{Clip, Original},
        ui::{buttons::*, widget::*},
    },
};

pub fn plugin(app: &mut App) {
    add_dialog(app, share);
}

const WIDTH: f32 = 480.0;

fn share(dialogs: Res<Dialogs>, game: Res<Game>, original: Original) -> Option<Widget> {
    (dialogs.top() == Some(&Dialog::Share)).then(|| {
        let mode = game.view().info().mode;
        let copy = |clip: Clip, text: &str| menu_button(Action::Copy(clip), Icon::Copy, text);
        let about = note("A code is plain text, for a friend to paste into their game.");
        let solved = matches!(mode, Mode::Rescue | Mode::Villain).then(|| {
            copy(Clip::LevelAndSolution, "Copy it with my solution")
                .faded(original.solution().is_none())
        });
        let pathery = (mode == Mode::Villain).then(|| {
            column([
                label("For Pathery"),
                copy(Clip::PatherySolution, "Copy my solution"),
                copy(Clip::PatheryMap, "Copy the map"),
            ])
            .gap(8.0)
        });
        let remix = mode.can_be_drafted().then(|| {
            menu_button(Action::Edit(Chore::Remix), Icon::Edit, "Open a copy in the editor")
        });
        frame("Share", [about.within(WIDTH - 50.0), copy(Clip::Level, "Copy the level")])
            .and([solved, remix, pathery].into_iter().flatten())
            .wide(WIDTH)
    })
}
