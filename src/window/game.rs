//! The game in play: its simulation, and the one way to send it a command.

use std::fmt::Display;

use bevy::{ecs::system::SystemParam, prelude::*};

use crate::{
    formats::save::{Loaded, Playthrough},
    grid::{Grid, Size, Tile},
    sim::{Command, Level, SimEvent, SimView, Simulation, TICKS_PER_SECOND},
    window::{notice::Notice, sets::GameSystems},
};

pub fn plugin(app: &mut App) {
    app.insert_resource(Time::<Fixed>::from_hz(TICKS_PER_SECOND.into()))
        .init_resource::<Game>()
        .add_message::<SimEvent>()
        .add_systems(FixedUpdate, tick)
        .add_systems(Update, relay_events.after(GameSystems::Input).before(GameSystems::Control));
}

#[derive(Resource)]
pub struct Game {
    simulation: Simulation,
    pub playthrough: Playthrough,
    /// Which of the player's own levels the room is, or is a draft of.
    pub own_level: Option<String>,
    /// Of that level's file, as this game last saw it.
    pub own_level_digest: Option<String>,
    /// It was paused when it was saved.
    pub opens_paused: bool,
    /// The room behind the title screen, which is never saved.
    is_backdrop: bool,
    rooms_opened: u32,
    commands_given: u64,
    saved: PlayStamp,
}

/// How far play has come.
#[derive(Clone, Copy, PartialEq)]
pub struct PlayStamp {
    ticks: u64,
    commands_given: u64,
}

impl Default for Game {
    fn default() -> Self {
        Self::backdrop(Simulation::new(Level::bare("", Grid::new(Size::new(1, 1)))))
    }
}

impl Game {
    pub fn new(simulation: Simulation) -> Self {
        let saved = PlayStamp { ticks: simulation.view().ticks(), commands_given: 0 };
        Self {
            simulation,
            playthrough: Playthrough::begin(),
            own_level: None,
            own_level_digest: None,
            opens_paused: false,
            is_backdrop: false,
            rooms_opened: 0,
            commands_given: 0,
            saved,
        }
    }

    pub fn resumed(loaded: Loaded) -> Self {
        Self {
            playthrough: loaded.header.playthrough,
            opens_paused: loaded.header.is_paused,
            ..Self::new(loaded.simulation)
        }
    }

    pub fn own(simulation: Simulation, own_level: Option<String>) -> Self {
        Self { own_level, ..Self::new(simulation) }
    }

    pub fn backdrop(simulation: Simulation) -> Self {
        Self { is_backdrop: true, ..Self::new(simulation) }
    }

    pub fn view(&self) -> SimView<'_> {
        self.simulation.view()
    }

    pub fn version(&self) -> RoomVersion {
        (self.rooms_opened, self.view().revision())
    }

    pub fn commands_given(&self) -> u64 {
        self.commands_given
    }

    pub fn is_backdrop(&self) -> bool {
        self.is_backdrop
    }

    pub fn stamp(&self) -> PlayStamp {
        PlayStamp { ticks: self.view().ticks(), commands_given: self.commands_given }
    }

    pub fn is_unsaved(&self) -> bool {
        !self.is_backdrop && self.saved != self.stamp()
    }

    pub fn has_unsaved_commands(&self) -> bool {
        self.is_unsaved() && self.commands_given != self.saved.commands_given
    }

    /// Takes the place of the last room, so that the two differ in version.
    pub fn succeed(&mut self, next: Self) {
        *self = Self { rooms_opened: self.rooms_opened + 1, ..next };
    }

    /// Starts the same room afresh. The view stays as it is.
    pub fn rewind(&mut self, simulation: Simulation) {
        self.simulation = simulation;
        self.rooms_opened += 1;
        self.commands_given += 1;
    }

    pub fn mark_unsaved(&mut self) {
        self.commands_given += 1;
    }

    pub fn mark_saved(&mut self) {
        self.saved = self.stamp();
    }

    /// For a save that was written while play went on.
    pub fn mark_saved_as_of(&mut self, stamp: PlayStamp) {
        self.saved = stamp;
    }
}

/// Differs whenever the room does, whether it was edited or another was opened.
pub type RoomVersion = (u32, u64);

fn tick(mut game: ResMut<Game>) {
    game.simulation.tick();
}

fn relay_events(mut game: ResMut<Game>, mut events: MessageWriter<SimEvent>) {
    let happened = game.simulation.take_events();
    events.write_batch(happened.into_iter().filter(|_| !game.is_backdrop));
}

/// The simulation has accepted this command from the player.
#[derive(Event)]
pub struct PlayerCommanded(pub Command);

/// The simulation has refused a command that was aimed at this tile.
#[derive(Event)]
pub struct RefusedAt(pub Tile);

/// Sends commands, and sees to it that no refusal is silent.
#[derive(SystemParam)]
pub struct CommandSender<'w, 's> {
    game: ResMut<'w, Game>,
    pub commands: Commands<'w, 's>,
}

impl CommandSender<'_, '_> {
    pub fn view(&self) -> SimView<'_> {
        self.game.view()
    }

    /// Says whether the command was accepted.
    pub fn issue(&mut self, command: Command) -> bool {
        let result = self.game.simulation.submit(command.clone());
        self.game.commands_given += 1;
        match &result {
            Ok(()) => self.commands.trigger(PlayerCommanded(command)),
            Err(reason) => self.commands.trigger(Notice::trouble(reason)),
        }
        result.is_ok()
    }

    /// For what is turned down before it becomes a command.
    pub fn refuse_at(&mut self, tile: Tile, reason: impl Display) {
        self.commands.trigger(Notice::trouble(reason));
        self.commands.trigger(RefusedAt(tile));
    }

    pub fn issue_at(&mut self, tile: Tile, command: Command) -> bool {
        let accepted = self.issue(command);
        if !accepted {
            self.commands.trigger(RefusedAt(tile));
        }
        accepted
    }
}
