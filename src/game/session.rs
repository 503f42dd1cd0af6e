//! The game in play: its simulation, its pace, and the one way to send it a command.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{
    Frame,
    action::Action,
    ui::{Dialogs, Notice},
};
use crate::{
    grid::{Grid, Size, Tile},
    sim::{Command, Happening, Level, Simulation, State, TICKS_PER_SECOND},
};

pub fn plugin(app: &mut App) {
    app.insert_resource(Time::<Fixed>::from_hz(TICKS_PER_SECOND.into()))
        .init_resource::<Game>()
        .init_resource::<Pace>()
        .add_message::<Happening>()
        .add_observer(open_room)
        .add_observer(set_pace)
        .add_systems(FixedUpdate, tick)
        .add_systems(Update, (keep_pace, relay_happenings).in_set(Frame::Consider));
}

#[derive(Resource)]
pub struct Game {
    simulation: Simulation,
    rooms_opened: u32,
}

impl Default for Game {
    fn default() -> Self {
        Self {
            simulation: Simulation::new(Level::bare("", Grid::new(Size::new(1, 1)))),
            rooms_opened: 0,
        }
    }
}

/// Differs whenever the room does, whether it was edited or another was opened.
pub type Layout = (u32, u64);

impl Game {
    pub fn state(&self) -> State<'_> {
        self.simulation.state()
    }

    pub fn layout(&self) -> Layout {
        (self.rooms_opened, self.state().revision())
    }
}

/// Replaces the game in play.
#[derive(Event)]
pub struct OpenRoom(Option<Simulation>);

impl OpenRoom {
    pub fn new(room: Simulation) -> Self {
        Self(Some(room))
    }
}

/// Ids from the last room mean nothing now, so whoever holds one lets it go.
#[derive(Event)]
pub struct RoomOpened;

fn open_room(
    mut open: On<OpenRoom>,
    mut game: ResMut<Game>,
    mut happenings: ResMut<Messages<Happening>>,
    mut commands: Commands,
) {
    if let Some(simulation) = open.0.take() {
        *game = Game { simulation, rooms_opened: game.rooms_opened + 1 };
        happenings.clear();
        commands.insert_resource(Pace::default());
        commands.trigger(RoomOpened);
    }
}

fn tick(mut game: ResMut<Game>) {
    game.simulation.tick();
}

fn relay_happenings(mut game: ResMut<Game>, mut happenings: MessageWriter<Happening>) {
    happenings.write_batch(game.simulation.take_happenings());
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

fn set_pace(action: On<Action>, mut pace: ResMut<Pace>) {
    match *action {
        Action::Pause => pace.paused ^= true,
        Action::Speed(speed) => *pace = Pace { paused: false, speed },
        _ => {}
    }
}

fn keep_pace(pace: Res<Pace>, dialogs: Res<Dialogs>, mut time: ResMut<Time<Virtual>>) {
    time.set_relative_speed(f32::from(pace.speed as u8));
    if pace.paused || dialogs.top().is_some() { time.pause() } else { time.unpause() }
}

/// The simulation has accepted this command from the player.
#[derive(Event)]
pub struct Obeyed(pub Command);

/// The simulation has refused a command that was aimed at this tile.
#[derive(Event)]
pub struct RefusedAt(pub Tile);

/// Sends commands, and sees to it that no refusal is silent.
#[derive(SystemParam)]
pub struct Player<'w, 's> {
    game: ResMut<'w, Game>,
    pub commands: Commands<'w, 's>,
}

impl Player<'_, '_> {
    pub fn state(&self) -> State<'_> {
        self.game.state()
    }

    /// Says whether the command was accepted.
    pub fn issue(&mut self, command: Command) -> bool {
        let result = self.game.simulation.submit(command.clone());
        match &result {
            Ok(()) => self.commands.trigger(Obeyed(command)),
            Err(reason) => self.commands.trigger(Notice::trouble(reason)),
        }
        result.is_ok()
    }

    pub fn issue_at(&mut self, tile: Tile, command: Command) -> bool {
        let accepted = self.issue(command);
        if !accepted {
            self.commands.trigger(RefusedAt(tile));
        }
        accepted
    }
}
