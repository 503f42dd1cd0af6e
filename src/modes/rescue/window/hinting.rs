//! Hints. A best plan is sought in the background, since a pasted level may be of any size.

use bevy::prelude::*;

use super::{planning::PlanEdit, run::RescueRun};
use crate::{
    modes::rescue::{Hint, MODE},
    platform::jobs::Job,
    window::{
        game::{Game, RoomVersion},
        notice::Notice,
        scoped::ScopedResources,
        screen::{InMode, in_mode},
        sets::GameSystems,
        ui::{Busy, progress_bar},
    },
};

pub fn plugin(app: &mut App) {
    app.init_scoped::<HintSearch>(InMode(MODE))
        .add_observer(ask.run_if(resource_exists::<RescueRun>))
        .add_systems(
            Update,
            (poll_search.in_set(GameSystems::Control), progress_bar(busy)).run_if(in_mode(MODE)),
        );
}

#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub struct SuggestStop;

#[derive(Resource, Default)]
pub struct HintSearch {
    search: Option<Job<Option<Hint>>>,
    /// Any change to the plan changes this, and then the hint is no longer wanted.
    asked_for: RoomVersion,
}

impl HintSearch {
    pub fn is_busy(&self) -> bool {
        self.search.is_some()
    }
}

fn ask(_: On<SuggestStop>, game: Res<Game>, rescue: Res<RescueRun>, mut hints: ResMut<HintSearch>) {
    if !hints.is_busy() {
        let search = Job::start(rescue.puzzle.hint_work(&rescue.plan));
        *hints = HintSearch { search: Some(search), asked_for: game.version() };
    }
}

fn busy(hints: Res<HintSearch>) -> Option<Busy> {
    Busy::with(&hints.search, "Looking for a best plan")
}

fn poll_search(game: Res<Game>, mut hints: ResMut<HintSearch>, mut commands: Commands) {
    if hints.asked_for != game.version() {
        hints.search = None;
    }
    let Some(hint) = Job::poll(&mut hints.search) else {
        return;
    };
    let advice = match hint {
        Some(Hint::Next(offer)) => {
            commands.trigger(PlanEdit::Add(offer.stop));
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
