//! Hints. A best plan is sought in the background, since a pasted level may be of any size.

use bevy::prelude::*;

use super::{planning::PlanEdit, run::RescueRun};
use crate::{
    modes::rescue::{Hint, MODE, RescueRecord},
    platform::jobs::Job,
    window::{
        contributions::contribute,
        game::{Game, RoomVersion},
        hud::HintLine,
        notice::Notice,
        progress::ProgressWriter,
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
            (
                poll_search.run_if(resource_exists::<RescueRun>).in_set(GameSystems::Control),
                progress_bar(busy),
                contribute(20, nudge).run_if(resource_exists::<RescueRun>),
            )
                .run_if(in_mode(MODE)),
        );
}

#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub struct SuggestStop;

#[derive(Resource, Default)]
pub struct HintSearch {
    search: Option<Job<Option<Hint>>>,
    /// Any change to the plan changes this, and then the hint is no longer wanted.
    asked_for: RoomVersion,
    has_nudged: bool,
    pub was_asked: bool,
}

impl HintSearch {
    pub fn is_busy(&self) -> bool {
        self.search.is_some()
    }
}

fn ask(
    _: On<SuggestStop>,
    game: Res<Game>,
    rescue: Res<RescueRun>,
    mut hints: ResMut<HintSearch>,
    mut writer: ProgressWriter,
) {
    let episode = rescue.episode();
    if let Some(episode) = episode {
        writer.record(|record: &mut RescueRecord| record.help.note_help(&episode.level));
    }
    hints.was_asked = true;
    if episode.is_some_and(|it| it.nudge.is_some())
        && !std::mem::replace(&mut hints.has_nudged, true)
    {
        writer
            .commands
            .trigger(Notice::advice("Press Hint again for the next stop of a best plan"));
    } else if !hints.is_busy() {
        (hints.search, hints.asked_for) =
            (Some(Job::start(rescue.puzzle.hint_work(&rescue.plan))), game.version());
    }
}

fn nudge(rescue: Res<RescueRun>, hints: Res<HintSearch>) -> Option<HintLine> {
    rescue.episode()?.nudge.as_deref().filter(|_| hints.has_nudged).map(HintLine::tip)
}

fn busy(hints: Res<HintSearch>) -> Option<Busy> {
    Busy::with(&hints.search, "Looking for a best plan")
}

fn poll_search(
    game: Res<Game>,
    mut rescue: ResMut<RescueRun>,
    mut hints: ResMut<HintSearch>,
    mut commands: Commands,
) {
    if hints.asked_for != game.version() {
        hints.search = None;
    }
    let Some(hint) = Job::poll(&mut hints.search) else {
        return;
    };
    let advice = match hint {
        Some(Hint::Next(offer)) => {
            rescue.gap = None;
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
