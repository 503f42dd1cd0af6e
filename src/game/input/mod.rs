//! From keys and clicks to commands.

mod aim;
mod brush;
mod building;
mod camera;
mod keys;
mod ordering;
mod pointer;
mod proposal;
mod selection;
mod shortcuts;

use bevy::{prelude::*, window::WindowEvent};

pub use self::{
    aim::Aim,
    brush::{Brush, Tab, Workshop},
    camera::Following,
    keys::Keyboard,
    ordering::{Dispatch, Hover},
    pointer::{EndDrag, Pointer, Surface},
    selection::Selection,
    shortcuts::{SHORTCUTS, Shortcuts},
};
use super::{
    Frame,
    action::Action,
    session::RoomOpened,
    ui::{Dialog, Dialogs},
};

pub fn plugin(app: &mut App) {
    app.init_resource::<Tool>()
        .init_resource::<Shortcuts>()
        .add_plugins((
            keys::plugin,
            pointer::plugin,
            camera::plugin,
            selection::plugin,
            ordering::plugin,
        ))
        .add_plugins((brush::plugin, building::plugin))
        .add_observer(|_: On<RoomOpened>, mut tool: ResMut<Tool>| *tool = Tool::Live)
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

/// Asking again for the tool in hand puts it down.
fn change_tool(action: On<Action>, mut tool: ResMut<Tool>, mut commands: Commands) {
    if let Action::Use(wanted) = *action {
        *tool = if *tool == wanted { Tool::Live } else { wanted };
        commands.trigger(EndDrag);
    }
}

fn back_out(
    action: On<Action>,
    mut dialogs: ResMut<Dialogs>,
    mut dispatch: ResMut<Dispatch>,
    mut selection: ResMut<Selection>,
    tool: Res<Tool>,
    mut commands: Commands,
) {
    if *action != Action::Back || dialogs.close_top() || dispatch.errand.take().is_some() {
        return;
    }
    if *tool == Tool::Build {
        commands.trigger(Action::Use(Tool::Live));
    } else if selection.is_empty() {
        commands.trigger(Action::Show(Dialog::Menu));
    } else {
        selection.clear();
    }
}
