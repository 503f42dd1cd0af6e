//! From keys and clicks to commands.

mod aim;
mod brush;
mod building;
mod camera;
mod hover;
mod keys;
mod ordering;
mod pointer;
mod proposal;
mod selection;
mod shortcuts;
mod toolbox;

use bevy::{prelude::*, window::WindowEvent};

pub use self::{
    aim::Aim,
    brush::{Brush, Tab},
    camera::Following,
    hover::Hover,
    keys::Keyboard,
    ordering::Dispatch,
    pointer::{EndDrag, Gesture, Phase, Pointer, Zone},
    selection::Selection,
    shortcuts::{SHORTCUTS, Shortcut},
    toolbox::Toolbox,
};
use super::{
    Frame,
    action::Action,
    session::{Game, RoomOpened},
    ui::{Dialog, Dialogs, Notice},
};
use crate::sim::Mode;

pub fn plugin(app: &mut App) {
    app.init_resource::<Tool>()
        .add_plugins((
            keys::plugin,
            pointer::plugin,
            camera::plugin,
            selection::plugin,
            ordering::plugin,
        ))
        .add_plugins((hover::plugin, toolbox::plugin, building::plugin))
        .add_observer(|_: On<RoomOpened>, game: Res<Game>, mut tool: ResMut<Tool>| {
            *tool = Tool::usual(&game)
        })
        .add_observer(change_tool)
        .add_observer(back_out)
        .add_systems(Update, relay_window_events.in_set(Frame::Listen));
}

/// What the mouse does on the map.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Tool {
    #[default]
    Live,
    Build,
    /// Paints bookcases, and drags the start and the prize.
    Maze,
    /// Nothing: the search is being watched.
    Watch,
    /// Chooses the hero's stops.
    Plan,
    /// Places and lifts the villain's bookcases.
    Scheme,
    /// Paints bookcases, in Rush Hour.
    Shelve,
}

impl Tool {
    fn usual(game: &Game) -> Self {
        match game.view().info().mode {
            Mode::House | Mode::Date => Self::Live,
            Mode::Rescue => Self::Plan,
            Mode::Maze => Self::Maze,
            Mode::Villain => Self::Scheme,
            Mode::RushHour => Self::Shelve,
            Mode::Editor => Self::Build,
        }
    }
}

/// One window event. Each is handled to the end before the next, so a slow frame cannot swap a
/// key and a click.
#[derive(Event)]
struct Heard(WindowEvent);

fn relay_window_events(mut events: MessageReader<WindowEvent>, mut commands: Commands) {
    for event in events.read() {
        commands.trigger(Heard(event.clone()));
    }
}

/// What to tell a player who reaches for another tool, in a mode that has only one.
fn why_one_tool(mode: Mode) -> Option<&'static str> {
    match mode {
        Mode::House | Mode::Maze | Mode::Date => None,
        Mode::Rescue => Some("In a rescue, the hero follows the plan and nothing is built"),
        Mode::Villain => Some("A villain only places and lifts bookcases. Click a tile"),
        Mode::RushHour => Some("Students take no orders. Drag to draw bookcases in their way"),
        Mode::Editor => Some("The editor only builds. Press Play to try the level"),
    }
}

/// Asking again for Build puts it down.
fn change_tool(
    action: On<Action>,
    game: Res<Game>,
    mut tool: ResMut<Tool>,
    mut commands: Commands,
) {
    if let Action::Use(wanted) = *action {
        if let Some(refusal) = why_one_tool(game.view().info().mode) {
            return commands.trigger(Notice::advice(refusal));
        }
        *tool =
            if (*tool, wanted) == (Tool::Build, Tool::Build) { Tool::usual(&game) } else { wanted };
        commands.trigger(EndDrag);
    }
}

fn back_out(
    action: On<Action>,
    mut dialogs: ResMut<Dialogs>,
    mut dispatch: ResMut<Dispatch>,
    mut selection: ResMut<Selection>,
    tool: Res<Tool>,
    game: Res<Game>,
    mut commands: Commands,
) {
    if *action != Action::Back || dialogs.close_top() || dispatch.errand.take().is_some() {
        return;
    }
    if *tool != Tool::usual(&game) {
        commands.trigger(Action::Use(Tool::usual(&game)));
    } else if selection.is_empty() || *tool != Tool::Live {
        commands.trigger(Action::Show(Dialog::Menu));
    } else {
        selection.clear();
    }
}
