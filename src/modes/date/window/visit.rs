//! A date in play: the invitation, her arrival, and what she makes of it.

use bevy::prelude::*;

use super::dialogs::{DateResult, Invitation};
use crate::{
    modes::{
        date::{self, Date, DateRecord, MODE, Verdict},
        rescue::window::play_scene,
    },
    sim::TICKS_PER_SECOND,
    window::{
        audio::{Cue, PlaySound},
        game::{CommandSender, Game},
        input::Select,
        notice::Notice,
        pace::Pace,
        progress::ProgressWriter,
        saving::drop_autosaves,
        scoped::ScopedResources,
        screen::{InMode, in_mode},
        sets::GameSystems,
        tool::{Tool, UseTool},
    },
};

pub fn plugin(app: &mut App) {
    app.init_scoped::<Visit>(InMode(MODE))
        .add_systems(OnEnter(InMode(MODE)), invite)
        .add_observer(welcome.run_if(in_mode(MODE)))
        .add_systems(
            Update,
            (let_in_when_due, poll_verdict)
                .chain()
                .run_if(in_mode(MODE))
                .in_set(GameSystems::Control),
        );
}

/// Lets the guest in.
#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub struct Welcome;

/// She speaks once she has sat down for this long, or has stood about for it.
const SETTLING_TICKS: u64 = 3 * TICKS_PER_SECOND as u64 / 2;

/// Her verdict from the moment that she came in, and the last tick on which she was walking.
#[derive(Resource, Default)]
struct Visit(Option<(Verdict, u64)>);

fn invite(game: Res<Game>, mut pace: ResMut<Pace>, mut commands: Commands) {
    // A date runs against the clock, which should not start before the player does.
    pace.paused = true;
    if Date::of(game.view()).is_some() && !date::has_guest_arrived(game.view()) {
        commands.trigger(Select::Next);
        commands.trigger(Invitation);
    }
}

fn let_in_when_due(game: Res<Game>, mut commands: Commands) {
    let sim = game.view();
    if Date::of(sim).is_some_and(|date| date.ticks_left(sim) == 0 && !date::has_guest_arrived(sim))
    {
        commands.trigger(Welcome);
    }
}

fn welcome(
    _: On<Welcome>,
    mut visit: ResMut<Visit>,
    mut pace: ResMut<Pace>,
    mut sender: CommandSender,
    mut writer: ProgressWriter,
) {
    let sim = sender.view();
    let Some(date) = Date::of(sim) else {
        return;
    };
    if date::has_guest_arrived(sim) {
        return sender
            .commands
            .trigger(Notice::advice(format!("{} is here already", date.princess.name)));
    }
    let verdict = date.verdict(sim);
    writer.record(|record: &mut DateRecord| record.record(&date.id, verdict.hearts));
    (visit.0, *pace) = (Some((verdict, sim.ticks())), Pace::default());
    for command in date.arrive(sim) {
        sender.issue(command);
    }
    sender.commands.trigger(UseTool(Tool::LIVE));
    sender.commands.trigger(PlaySound(Cue::Doorbell));
}

fn poll_verdict(game: Res<Game>, mut visit: ResMut<Visit>, mut commands: Commands) {
    let sim = game.view();
    if let Some((_, last_walking)) = &mut visit.0
        && sim.residents().any(|resident| resident.is_occupied() && resident.pastime().is_none())
    {
        *last_walking = sim.ticks();
    }
    if let Some((verdict, _)) =
        visit.0.take_if(|(_, last_walking)| sim.ticks() > *last_walking + SETTLING_TICKS)
    {
        commands.trigger(DateResult(verdict.hearts));
        commands.trigger(PlaySound(match verdict.hearts {
            0 => Cue::Loss,
            1 | 2 => Cue::Win,
            _ => Cue::Fanfare,
        }));
        play_scene(&mut commands, &verdict.scene);
        commands.run_system_cached(drop_autosaves);
    }
}
