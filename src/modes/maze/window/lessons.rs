//! Teaching a new player to draw, to drag, and to read the scent.

use bevy::prelude::*;

use super::tools::MAZE_TOOL;
use crate::{
    sim::{Build, Command},
    window::{
        contributions::contribute,
        game::{Game, PlayerCommanded},
        hud::{HintLine, LESSON_RANK, Lesson, Lessons},
        input::Shortcuts,
        pointing::Pointing,
        settings::Preferences,
        view::{Overlay, ToggleOverlay},
    },
};

pub fn plugin(app: &mut App) {
    app.add_observer(learn_from_commands.run_if(resource_equals(MAZE_TOOL)))
        .add_observer(learn_scent)
        .add_systems(
            Update,
            contribute(LESSON_RANK, hint).run_if(
                resource_equals(MAZE_TOOL)
                    .and_then(|game: Res<Game>| game.view().info().tip.is_none()),
            ),
        );
}

const DRAW: Lesson = Lesson("draw");
const DRAG: Lesson = Lesson("drag");
const SCENT: Lesson = Lesson("scent");
const LESSONS: Lessons = Lessons(&[DRAW, DRAG, SCENT]);

fn learn_from_commands(accepted: On<PlayerCommanded>, mut preferences: ResMut<Preferences>) {
    let lesson = match accepted.0 {
        Command::Build { build: Build::Place(_) | Build::Remove(_), .. } => DRAW,
        Command::Build { build: Build::MoveItem(..), .. } => DRAG,
        _ => return,
    };
    lesson.learn(&mut preferences);
}

fn learn_scent(toggled: On<ToggleOverlay>, mut preferences: ResMut<Preferences>) {
    if toggled.0 == Overlay::SCENT {
        SCENT.learn(&mut preferences);
    }
}

fn hint(
    shortcuts: Res<Shortcuts>,
    preferences: Res<Preferences>,
    pointing: Res<Pointing>,
) -> Option<HintLine> {
    let text = match LESSONS.next(&preferences)? {
        DRAW => {
            let how = pointing.choose(
                "Left-drag draws bookcases and right-drag erases them",
                "Drag to draw bookcases, or hold first to erase",
            );
            format!("{how}. Try blocking the dotted route")
        }
        DRAG => "Drag the green start or the golden prize to another tile".into(),
        _ => {
            let key = shortcuts.suffix(ToggleOverlay(Overlay::SCENT), &preferences);
            let key = pointing.choose(&*key, "");
            format!("Turn on the Scent{key} to see how far every tile is from the prize")
        }
    };
    Some(LESSONS.hint(text))
}
