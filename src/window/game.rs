//! The game in play: its simulation, and the one way to send it a command.

use std::fmt::Display;

use bevy::{ecs::system::SystemParam, prelude::*};

use crate::{
    formats::{
        save::{Loaded, Playthrough},
        share::Solution,
    },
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

/// Each is a whole simulation.
const MOST_REVISIONS: usize = 16;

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
    /// Someone else's solution, which came in the same code as the room.
    pub their_solution: Option<Solution>,
    /// The room before each change that replaced it whole, with its own undo history.
    earlier: Vec<Simulation>,
    /// The same for those that have been undone, each with the level that it would follow.
    later: Vec<(Simulation, Level)>,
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
            their_solution: None,
            earlier: Vec::new(),
            later: Vec::new(),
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

    /// Takes the place of the last room, so that the two differ in version. Gives that room.
    pub fn succeed(&mut self, next: Self) -> Self {
        std::mem::replace(self, Self { rooms_opened: self.rooms_opened + 1, ..next })
    }

    /// For a change that no edit can make. It can be undone all the same.
    pub fn revise(&mut self, simulation: Simulation) {
        let before = self.replace(simulation);
        self.earlier.push(before);
        self.earlier.drain(..self.earlier.len().saturating_sub(MOST_REVISIONS));
        self.later.clear();
    }

    pub fn can_undo(&self) -> bool {
        self.view().can_undo() || !self.earlier.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        self.view().can_redo() || !self.later.is_empty()
    }

    /// Says whether the next thing to undo was a revision.
    pub fn undo_revision(&mut self) -> bool {
        let has_edits = self.view().can_undo();
        let Some(before) = self.earlier.pop_if(|_| !has_edits) else {
            return false;
        };
        let (level, after) = (before.view().as_level(), self.replace(before));
        self.later.push((after, level));
        true
    }

    pub fn redo_revision(&mut self) -> bool {
        let now = self.simulation.view();
        let Some((after, _)) = self.later.pop_if(|(_, level)| *level == now.as_level()) else {
            return false;
        };
        let before = self.replace(after);
        self.earlier.push(before);
        true
    }

    fn replace(&mut self, simulation: Simulation) -> Simulation {
        self.rooms_opened += 1;
        self.commands_given += 1;
        std::mem::replace(&mut self.simulation, simulation)
    }

    /// Starts the same room afresh. The view stays as it is.
    pub fn rewind(&mut self, simulation: Simulation) {
        self.replace(simulation);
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
        if result.is_ok() && !matches!(command, Command::Undo | Command::Redo) {
            self.game.later.clear();
        }
        match &result {
            Ok(()) => self.commands.trigger(PlayerCommanded(command)),
            Err(reason) => self.commands.trigger(Notice::trouble(reason)),
        }
        result.is_ok()
    }

    /// Says whether the whole room was replaced.
    pub fn undo_or_redo(&mut self, is_undo: bool) -> bool {
        let is_revised =
            if is_undo { self.game.undo_revision() } else { self.game.redo_revision() };
        if !is_revised {
            self.issue(if is_undo { Command::Undo } else { Command::Redo });
        }
        is_revised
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
