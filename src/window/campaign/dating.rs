//! A date in play: the invitation, her arrival, and what she makes of it.

use bevy::prelude::*;

use super::scenes::perform;
use crate::{
    modes::date::{Date, Verdict},
    sim::TICKS_PER_SECOND,
    window::{
        Frame,
        action::Action,
        chronicle::Chronicler,
        input::Tool,
        keeping::drop_autosaves,
        pace::Pace,
        session::{Game, Player, RoomOpened},
        ui::{Dialog, Notice},
    },
};

pub fn plugin(app: &mut App) {
    app.init_resource::<Evening>()
        .add_observer(invite)
        .add_observer(welcome)
        .add_systems(Update, (keep_time, hear_verdict).chain().in_set(Frame::Direct));
}

/// She speaks once she has sat down for this long, or has stood about for it.
const SETTLING_TICKS: u64 = 3 * TICKS_PER_SECOND as u64 / 2;

/// Her verdict from the moment that she came in, and the last tick on which she was walking.
#[derive(Resource, Default)]
struct Evening(Option<(Verdict, u64)>);

fn invite(
    _: On<RoomOpened>,
    game: Res<Game>,
    mut evening: ResMut<Evening>,
    mut commands: Commands,
) {
    evening.0 = None;
    if Date::of(game.view()).is_some() && !game.view().has_guest_arrived() {
        commands.trigger(Action::SelectNext);
        commands.trigger(Action::Show(Dialog::Invitation));
    }
}

fn keep_time(game: Res<Game>, mut commands: Commands) {
    let sim = game.view();
    if Date::of(sim).is_some_and(|date| date.ticks_left(sim) == 0 && !sim.has_guest_arrived()) {
        commands.trigger(Action::Welcome);
    }
}

fn welcome(
    action: On<Action>,
    mut evening: ResMut<Evening>,
    mut pace: ResMut<Pace>,
    mut player: Player,
    mut chronicler: Chronicler,
) {
    let sim = player.view();
    let Some(date) = Date::of(sim).filter(|_| *action == Action::Welcome) else {
        return;
    };
    if sim.has_guest_arrived() {
        return player
            .commands
            .trigger(Notice::advice(format!("{} is here already", date.princess.name)));
    }
    let verdict = date.verdict(sim);
    chronicler.record(|progress| progress.record_date(&date.id, verdict.hearts));
    (evening.0, *pace) = (Some((verdict, sim.ticks())), Pace::default());
    for command in date.arrive(sim) {
        player.issue(command);
    }
    player.commands.trigger(Action::Use(Tool::Live));
}

fn hear_verdict(mut game: ResMut<Game>, mut evening: ResMut<Evening>, mut commands: Commands) {
    let sim = game.view();
    if let Some((_, last_walking)) = &mut evening.0
        && sim.residents().any(|resident| resident.is_occupied() && resident.pastime().is_none())
    {
        *last_walking = sim.ticks();
    }
    if let Some((verdict, _)) =
        evening.0.take_if(|(_, last_walking)| sim.ticks() > *last_walking + SETTLING_TICKS)
    {
        commands.trigger(Action::Show(Dialog::DateOver(verdict.hearts)));
        perform(&mut commands, &verdict.scene);
        game.mark_saved();
        commands.run_system_cached(drop_autosaves);
    }
}
