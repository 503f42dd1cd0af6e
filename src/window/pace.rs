//! How fast time passes, and what holds it up. Both act on Bevy's virtual time.

use bevy::prelude::*;

use super::{
    Frame,
    action::Action,
    campaign::Expedition,
    input::Tool,
    session::{Game, RoomOpened},
    ui::{Dialogs, Notice},
};
use crate::sim::Mode;

pub fn plugin(app: &mut App) {
    app.init_resource::<Pace>()
        .add_observer(suit_room)
        .add_observer(set_pace)
        .add_systems(Update, keep_pace.in_set(Frame::Consider));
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

/// A date runs against the clock, which should not start before the player does.
fn suit_room(_: On<RoomOpened>, game: Res<Game>, mut pace: ResMut<Pace>) {
    *pace = Pace { paused: game.view().info().mode == Mode::Date, ..default() };
}

fn set_pace(action: On<Action>, game: Res<Game>, mut pace: ResMut<Pace>, mut commands: Commands) {
    match *action {
        Action::Pause | Action::Speed(_) if game.view().info().mode == Mode::Editor => {
            commands.trigger(Notice::advice("Time stands still in the editor"));
        }
        Action::Pause => pace.paused ^= true,
        Action::Speed(speed) => *pace = Pace { paused: false, speed },
        _ => {}
    }
}

fn keep_pace(
    game: Res<Game>,
    pace: Res<Pace>,
    tool: Res<Tool>,
    dialogs: Res<Dialogs>,
    expedition: Option<Res<Expedition>>,
    mut time: ResMut<Time<Virtual>>,
) {
    time.set_relative_speed(f32::from(pace.speed as u8));
    let is_planning = expedition.is_some_and(|expedition| expedition.is_planning());
    let is_drafting = game.view().info().mode == Mode::Editor;
    let is_held = pace.paused
        || is_planning
        || is_drafting
        || *tool == Tool::Watch
        || dialogs.top().is_some();
    if is_held && !game.is_backdrop() { time.pause() } else { time.unpause() }
}
