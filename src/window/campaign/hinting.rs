//! Hints. A best plan is sought in the background, since a pasted level may be of any size.

use bevy::prelude::*;

use super::{Expedition, Revision};
use crate::{
    modes::rescue::Hint,
    window::{
        Frame,
        action::Action,
        job::Job,
        session::{Edition, Game},
        ui::Notice,
    },
};

pub fn plugin(app: &mut App) {
    app.init_resource::<Pondering>()
        .add_observer(ask)
        .add_systems(Update, hear_back.in_set(Frame::Direct));
}

#[derive(Resource, Default)]
pub struct Pondering {
    search: Option<Job<Option<Hint>>>,
    /// Any change to the plan changes this, and then the hint is no longer wanted.
    asked_for: Edition,
}

impl Pondering {
    pub fn is_busy(&self) -> bool {
        self.search.is_some()
    }
}

fn ask(
    action: On<Action>,
    game: Res<Game>,
    expedition: If<Res<Expedition>>,
    mut pondering: ResMut<Pondering>,
) {
    if *action == Action::HintAtStop && !pondering.is_busy() {
        let (puzzle, plan) = (expedition.puzzle.clone(), expedition.plan.clone());
        let search = Job::start(move |is_wanted| puzzle.hint(&plan, is_wanted));
        *pondering = Pondering { search: Some(search), asked_for: game.edition() };
    }
}

fn hear_back(game: Res<Game>, mut pondering: ResMut<Pondering>, mut commands: Commands) {
    if pondering.asked_for != game.edition() {
        pondering.search = None;
    }
    let Some(hint) = Job::finish(&mut pondering.search) else {
        return;
    };
    let advice = match hint {
        Some(Hint::Next(offer)) => {
            commands.trigger(Action::Revise(Revision::Add(offer.stop)));
            format!("The next stop of a best plan: {}", offer.label)
        }
        Some(Hint::TakeBack(index)) => {
            format!(
                "A best plan has something else as stop {}. Move yours, or take it out",
                index + 1
            )
        }
        Some(Hint::Go) => "This is a best plan. Go!".into(),
        None => "No way to win this level was found".into(),
    };
    commands.trigger(Notice::advice(advice));
}
