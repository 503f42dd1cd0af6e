//! How fast time passes, and what holds it up. Both act on Bevy's virtual time.

use bevy::{
    ecs::{schedule::ScheduleConfigs, system::ScheduleSystem},
    prelude::*,
};

use crate::window::{
    dialogs::Dialogs, game::Game, mode_config::ModeConfig, presence::Presence,
    scoped::ScopedResources, screen::AnyRoom, sets::GameSystems,
};

pub fn plugin(app: &mut App) {
    app.reset_on_exit::<Pace>(AnyRoom)
        .init_resource::<TimeHeld>()
        .add_observer(set_pace)
        .add_systems(OnEnter(AnyRoom), |game: Res<Game>, mut pace: ResMut<Pace>| {
            pace.paused |= game.opens_paused
        })
        .add_systems(Update, apply_pace.in_set(GameSystems::Prepare));
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Speed {
    #[default]
    Normal = 1,
    Fast = 3,
    Fastest = 8,
}

#[derive(Resource, Default)]
pub struct Pace {
    pub paused: bool,
    pub speed: Speed,
}

#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub enum PaceAction {
    TogglePause,
    Speed(Speed),
}

/// A mode has asked for time to stand still in this frame.
#[derive(Resource, Default)]
struct TimeHeld(bool);

/// The system that stops time for as long as its run conditions hold.
pub fn hold_time() -> ScheduleConfigs<ScheduleSystem> {
    (|mut held: ResMut<TimeHeld>| held.0 = true).in_set(GameSystems::Prepare).before(apply_pace)
}

fn set_pace(action: On<PaceAction>, mut pace: ResMut<Pace>) {
    match *action {
        PaceAction::TogglePause => pace.paused ^= true,
        PaceAction::Speed(speed) => *pace = Pace { paused: false, speed },
    }
}

fn apply_pace(
    game: Res<Game>,
    pace: Res<Pace>,
    config: Res<ModeConfig>,
    dialogs: Res<Dialogs>,
    presence: Res<Presence>,
    mut held: ResMut<TimeHeld>,
    mut time: ResMut<Time<Virtual>>,
) {
    let speed = (config.lull_speed)(game.view()).unwrap_or(pace.speed as u8);
    time.set_relative_speed(speed.into());
    let is_held =
        std::mem::take(&mut held.0) || pace.paused || !config.has_clock || dialogs.top().is_some();
    if (is_held && !game.is_backdrop()) || presence.is_away() {
        time.pause()
    } else {
        time.unpause()
    }
}
