//! Before the click, what an edit would do to the library.

use bevy::prelude::*;

use super::labels::LabelAim;
use crate::{
    modes::library::{
        layout::appraisal::{Appraisal, Changes, Ways},
        mode::MODE,
        state::standing::Standing,
    },
    sim::{Build, Change},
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
    app.init_resource::<SupposedWays>()
        .add_systems(Update, contribute(5, forecast).run_if(in_mode(MODE)));
}

/// As they would be if the edit under the pointer were made.
#[derive(Resource, Default)]
pub struct SupposedWays(pub Option<Ways>);

/// So that a still pointer costs no search.
#[derive(Default)]
struct Answered {
    question: Option<(RoomVersion, Build)>,
    changes: Changes,
    /// Of the room as it is, with the age of the library then. Books move, so it does not keep for long.
    unchanged: Option<((RoomVersion, u64), Appraisal)>,
}

fn forecast(
    game: Res<Game>,
    (piece, boxed, labels): (Res<EditPreview>, Res<BoxPreview>, LabelAim),
    layout: Res<Layout>,
    mut supposed: ResMut<SupposedWays>,
    mut answered: Local<Answered>,
) -> Option<HintLine> {
    let of_box = boxed.0.as_ref().and_then(|trial| match &trial.effect {
        BoxEffect::Build(build) => Some(build),
        _ => None,
    });
    let build = piece.0.as_ref().and_then(|trial| trial.build.as_ref()).or(of_box).cloned();
    let Some(build) = build.or_else(|| labels.labelling().map(Build::from)) else {
        (answered.question, supposed.0) = (None, None);
        return None;
    };
    let question = Some((game.version(), build.clone()));
    if answered.question != question {
        answered.question = question;
        (answered.changes, supposed.0) = answered.changes_by(&game, &build).unwrap_or_default();
    }
    let figure = |(words, is_better): &(String, bool)| {
        label(words)
            .coloured(if *is_better { palette::CONTENT.darker(0.2) } else { palette::TROUBLE })
            .padded(4.0, 0.0)
    };
    let figures = answered.changes.iter().take(layout.pick(3, 1)).map(figure);
    (!answered.changes.is_empty()).then(|| HintLine::passive(figures))
}

impl Answered {
    fn changes_by(&mut self, game: &Game, build: &Build) -> Option<(Changes, Option<Ways>)> {
        let (sim, standing) = (game.view(), Standing::of(game.view())?);
        let Ok(Change::Edits(edits)) = sim.quote(build) else {
            return None;
        };
        let now = (game.version(), sim.age());
        self.unchanged.take_if(|(then, _)| *then != now);
        let (_, before) =
            self.unchanged.get_or_insert_with(|| (now, Appraisal::of(sim, standing, &[])));
        let (after, ways) = Appraisal::with_ways(sim, standing, &edits);
        Some((before.changes_to(after), Some(ways)))
    }
}
