//! The editor's side panel: the draft's terms, and the solver's verdict.

use bevy::prelude::*;

use super::{
    draft::{Appraise, DraftStatus},
    terms::DraftAction,
};
use crate::{
    art::Icon,
    modes::{
        editor::MODE,
        maze::{
            self,
            window::{SIZE_WORDING, typed_size},
        },
        rescue,
        villain::{self, Markings},
    },
    sim::SimView,
    window::{
        action::Action,
        game::Game,
        pointing::Pointing,
        screen::in_mode,
        ui::{
            Prompt, Question, Slot, Widget, Wording, card, column, fill, heading, labelled_button,
            note, stepper, text_button,
        },
        words,
    },
};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, fill(Slot::Side, panel).run_if(in_mode(MODE)));
}

pub const PANEL_WIDTH: f32 = 214.0;

fn panel(game: Res<Game>, status: Res<DraftStatus>, pointing: Res<Pointing>) -> Option<Widget> {
    let sim = game.view();
    let (kind, size) = (sim.info().draft_of?, sim.grid().size());
    let ask = |question: DraftQuestion| Prompt::new(question);
    let budget = (kind == villain::MODE).then(|| {
        let change = DraftAction::ChangeBudget;
        let count = text_button(
            ask(DraftQuestion::Budget),
            words::count(Markings::of(sim).budget, "bookcase"),
        );
        let count =
            count.padded(0.0, 0.0).wide(134.0).tip("The player's budget\nPress to type one");
        stepper(change(-1), count, change(1))
    });
    let solving =
        status.appraisal_progress().map(|share| format!("Solving… {:.0}%", share * 100.0));
    let (check, tip) = match &solving {
        Some(text) => (text.as_str(), "A change to the level stops it"),
        None if kind == maze::MODE => ("Check the level", "The solver looks for a way through"),
        None => ("Check, set medals", "The solver plays the level, and sets medals by its best"),
    };
    let task = match kind {
        villain::MODE => "Lay whatever should lie between the start and the finish.",
        rescue::MODE => "Everyone but the hero is to be freed. Drag people to move them.",
        _ => "Drag the start and the prize to move them.",
    };
    let how = format!("{task} {}", pointing.choose("Right-click removes.", "Hold to remove."));
    let about = status.verdict.as_deref().unwrap_or(&how);
    let body = column([
        heading(format!("A {} level", kind.name())),
        labelled_button(ask(DraftQuestion::Name), Icon::Edit, "Rename"),
        labelled_button(
            ask(DraftQuestion::Size),
            Icon::Size,
            &format!("{} × {}", size.width, size.height),
        )
        .tip("Size\nPress to type another"),
    ])
    .and(budget)
    .and([
        labelled_button(Appraise, Icon::Gold, check).lit(solving.is_some()).tip(tip),
        note(words::clipped(about, 200)).within(PANEL_WIDTH - 26.0).wide(PANEL_WIDTH - 26.0),
    ]);
    Some(card(body).gap(6.0).padded(10.0, 8.0).wide(PANEL_WIDTH))
}

#[derive(Debug, PartialEq, Eq)]
pub enum DraftQuestion {
    Name,
    Size,
    Budget,
}

impl Question for DraftQuestion {
    fn wording(&self) -> Wording {
        match self {
            Self::Name => {
                Wording { title: "Name", about: "Type a name for this level.", most_letters: 40 }
            }
            Self::Size => SIZE_WORDING,
            Self::Budget => Wording {
                title: "Bookcases",
                about: "How many the player may place.",
                most_letters: 7,
            },
        }
    }

    fn suggestion(&self, sim: SimView) -> String {
        match self {
            Self::Name => sim.info().name.clone(),
            Self::Size => typed_size(sim),
            Self::Budget => Markings::of(sim).budget.to_string(),
        }
    }

    fn action(&self, answer: String) -> Action {
        match self {
            Self::Name => DraftAction::Rename(answer).into(),
            Self::Size => DraftAction::TypedSize(answer).into(),
            Self::Budget => DraftAction::TypedBudget(answer).into(),
        }
    }
}
