//! Teaching a new keeper the three things that most change a day.

use bevy::prelude::*;

use super::{labels::LABELS, maps::NOISE_MAP};
use crate::{
    modes::library::{mode::MODE, state::Library},
    sim::Command,
    window::{
        contributions::contribute,
        game::{Game, PlayerCommanded},
        hud::{HintLine, LESSON_RANK, Lesson, Lessons},
        screen::in_mode,
        sets::GameSystems,
        settings::Preferences,
        tool::Tool,
        view::Overlay,
    },
};

pub fn plugin(app: &mut App) {
    let systems = (learn.in_set(GameSystems::Prepare), contribute(LESSON_RANK, hint));
    app.add_observer(learn_to_build.run_if(in_mode(MODE)))
        .add_systems(Update, systems.run_if(in_mode(MODE)));
}

const LABEL: Lesson = Lesson("library-label");
const BUILD: Lesson = Lesson("library-build");
const LISTEN: Lesson = Lesson("library-noise");
const LESSONS: Lessons = Lessons(&[LABEL, BUILD, LISTEN]);

fn learn(game: Res<Game>, overlay: Res<Overlay>, mut preferences: ResMut<Preferences>) {
    if Library::of(game.view()).is_some_and(|it| !it.collection.labels.is_empty()) {
        LABEL.learn(&mut preferences);
    }
    if *overlay == NOISE_MAP {
        LISTEN.learn(&mut preferences);
    }
}

fn learn_to_build(
    accepted: On<PlayerCommanded>,
    tool: Res<Tool>,
    mut preferences: ResMut<Preferences>,
) {
    if matches!(accepted.0, Command::Build { .. }) && *tool == Tool::BUILD {
        BUILD.learn(&mut preferences);
    }
}

fn hint(tool: Res<Tool>, preferences: Res<Preferences>) -> Option<HintLine> {
    let text = match (LESSONS.next(&preferences)?, *tool) {
        (LABEL, LABELS) => "Drag over the bookcases nearest the issue desk",
        (LABEL | LISTEN, Tool::BUILD) => return None,
        (LABEL, _) => "The books are far from the desk. Open Books to label shelves",
        (BUILD, Tool::BUILD) => "Take Move, and try the issue desk in other places",
        (BUILD, _) => "Open Build, and try the issue desk nearer to the books",
        _ => "Scholars need quiet. Open Maps, then Noise",
    };
    Some(LESSONS.hint(text.into()))
}
