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
        library::{self, window::ScenarioMenu},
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
            Fold, Folding, Prompt, Question, Slot, Widget, Wording, card, column, fill, heading,
            labelled_button, note, row, slim_card, stepper, text_button,
        },
        words,
    },
};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, fill(Slot::Side, panel).run_if(in_mode(MODE)));
}

pub const PANEL_WIDTH: f32 = 214.0;
const TERMS: Fold = Fold::side("terms");

fn panel(
    game: Res<Game>,
    status: Res<DraftStatus>,
    folding: Folding,
    pointing: Res<Pointing>,
) -> Option<Widget> {
    let sim = game.view();
    let (kind, size) = (sim.info().draft_of?, sim.grid().size());
    let ask = |question: DraftQuestion| Prompt::new(question);
    let budget = (kind == villain::MODE).then(|| {
        let change = DraftAction::ChangeBudget;
        let count = text_button(
            ask(DraftQuestion::Budget),
            words::count(Markings::of(sim).budget, "bookcase"),
        );
        let count = count.padded(0.0, 0.0).growing().tip("The player's budget\nPress to type one");
        stepper(change(-1), count, change(1)).step_tips("One bookcase fewer", "One bookcase more")
    });
    let scenario = (kind == library::MODE)
        .then(|| labelled_button(ScenarioMenu, Icon::Goal, "Goals and rules"));
    let own = budget.or(scenario);
    let solving =
        status.appraisal_progress().map(|share| format!("Solving… {:.0}%", share * 100.0));
    let (check, tip) = match &solving {
        Some(text) => (text.as_str(), "A change to the level stops it"),
        None if kind == library::MODE => {
            ("Check the level", "See what three days do with no keeper")
        }
        None if kind == maze::MODE => ("Check the level", "Look for a way through"),
        None => ("Check, set medals", "The game plays the level, and sets medals by its best"),
    };
    let task = match kind {
        villain::MODE => "Lay whatever should lie between the start and the finish.",
        library::MODE => "Everyone is staff. Visitors come in by the doormats.",
        rescue::MODE => "Everyone but the hero is to be freed. Drag people to move them.",
        _ => "Drag the start and the prize to move them.",
    };
    let how = format!("{task} {}", pointing.choose("Right-click removes.", "Hold to remove."));
    let about = status.verdict.as_deref().unwrap_or(&how);
    let about = note(words::clipped(about, 200)).within(PANEL_WIDTH);
    let about = about.revealed(status.verdict.is_some());
    let name = heading(format!("A {} level", kind.name()));
    let rename = labelled_button(ask(DraftQuestion::Name), Icon::Edit, "Rename");
    let size = format!("{} × {}", size.width, size.height);
    let size = labelled_button(ask(DraftQuestion::Size), Icon::Size, &size)
        .tip("Size\nPress to type another");
    let check = labelled_button(Appraise, Icon::Gold, check).lit(solving.is_some()).tip(tip);
    if !folding.is_compact {
        let body = column([name, rename, size]).and(own).and([check, about]);
        return Some(card(body).gap(6.0).padded(10.0, 8.0).wide(PANEL_WIDTH).scrolling_after(0));
    }
    let fold = folding.side_button(TERMS, "The level's name, size and medals");
    if !folding.is_open(TERMS) {
        return Some(slim_card(row([fold])));
    }
    let terms = row([rename.growing(), size.growing()]).gap(3.0);
    let body = column([row([name.growing(), fold]), terms]).and(own).and([check, about]);
    Some(slim_card(body).gap(3.0).padded(8.0, 4.0).wide(240.0).scrolling_after(1))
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
