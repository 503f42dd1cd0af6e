//! A date in play: the invitation, her arrival, and what she makes of it.

use bevy::prelude::*;

use super::scenes::perform;
use crate::{
    game::{
        Frame,
        action::Action,
        chronicle::Chronicler,
        input::Tool,
        keeping::drop_autosaves,
        pace::Pace,
        session::{Game, Player, RoomOpened},
        ui::{Dialog, Notice},
    },
    puzzle::date::{Date, Verdict},
    sim::TICKS_PER_SECOND,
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
    if Date::of(game.state()).is_some() && !game.state().has_guest_arrived() {
        commands.trigger(Action::SelectNext);
        commands.trigger(Action::Show(Dialog::Invitation));
    }
}

fn keep_time(game: Res<Game>, mut commands: Commands) {
    let state = game.state();
    if Date::of(state).is_some_and(|date| date.ticks_left(state) == 0 && !state.has_guest_arrived())
    {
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
    let state = player.state();
    let Some(date) = Date::of(state).filter(|_| *action == Action::Welcome) else {
        return;
    };
    if state.has_guest_arrived() {
        return player
            .commands
            .trigger(Notice::advice(format!("{} is here already", date.princess.name)));
    }
    let verdict = date.verdict(state);
    chronicler.record(|progress| progress.record_date(&date.id, verdict.hearts));
    (evening.0, *pace) = (Some((verdict, state.ticks())), Pace::default());
    for command in date.arrive(state) {
        player.issue(command);
    }
    player.commands.trigger(Action::Use(Tool::Live));
}

fn hear_verdict(mut game: ResMut<Game>, mut evening: ResMut<Evening>, mut commands: Commands) {
    let state = game.state();
    if let Some((_, last_walking)) = &mut evening.0
        && state.residents().any(|resident| resident.is_occupied() && resident.pastime().is_none())
    {
        *last_walking = state.ticks();
    }
    if let Some((verdict, _)) =
        evening.0.take_if(|(_, last_walking)| state.ticks() > *last_walking + SETTLING_TICKS)
    {
        commands.trigger(Action::Show(Dialog::DateOver(verdict.hearts)));
        perform(&mut commands, &verdict.scene);
        game.mark_saved();
        commands.run_system_cached(drop_autosaves);
    }
}
