//! Before the click, what an edit would do to the library.

use bevy::prelude::*;

use crate::{
    modes::library::{mode::MODE, survey::Survey},
    sim::{Build, Change, SimView},
    window::{
        contributions::contribute,
        game::{Game, RoomVersion},
        hud::HintLine,
        input::BoxEffect,
        layout::Layout,
        palette,
        screen::in_mode,
        ui::label,
        view::{BoxPreview, EditPreview},
    },
};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, contribute(5, forecast).run_if(in_mode(MODE)));
}

/// So that a still pointer costs no search.
#[derive(Default)]
struct Answered {
    question: Option<(RoomVersion, Build)>,
    changes: Vec<(String, bool)>,
}

fn forecast(
    game: Res<Game>,
    (piece, boxed): (Res<EditPreview>, Res<BoxPreview>),
    layout: Res<Layout>,
    mut answered: Local<Answered>,
) -> Option<HintLine> {
    let of_box = boxed.0.as_ref().and_then(|trial| match &trial.effect {
        BoxEffect::Build(build) => Some(build),
        _ => None,
    });
    let build = piece.0.as_ref().and_then(|trial| trial.build.as_ref()).or(of_box)?;
    let question = Some((game.version(), build.clone()));
    if answered.question != question {
        *answered = Answered { question, changes: changes(game.view(), build).unwrap_or_default() };
    }
    let figure = |(words, is_better): &(String, bool)| {
        label(words)
            .coloured(if *is_better { palette::CONTENT.darker(0.2) } else { palette::TROUBLE })
            .padded(4.0, 0.0)
    };
    let figures = answered.changes.iter().take(layout.pick(3, 1)).map(figure);
    (!answered.changes.is_empty()).then(|| HintLine::passive(figures))
}

fn changes(sim: SimView, build: &Build) -> Option<Vec<(String, bool)>> {
    let Ok(Change::Edits(edits)) = sim.quote(build) else {
        return None;
    };
    Some(Survey::after(sim, &[])?.changes_to(Survey::after(sim, &edits)?))
}
