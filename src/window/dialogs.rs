//! The stack of open dialogs. They nest and carry data, which a state could not express.

use bevy::prelude::*;

use crate::window::{
    action::{Action, ActionEvent},
    scoped::ScopedResources,
    screen::{AnyRoom, Screen},
};

pub fn plugin(app: &mut App) {
    app.reset_on_exit::<Dialogs>(AnyRoom).add_observer(turn_page);
}

/// The game is paused while any is open. Only the top one shows.
#[derive(Resource, Default)]
pub struct Dialogs {
    stack: Vec<Dialog>,
    pub page: usize,
}

#[derive(Clone)]
pub struct Dialog {
    /// The event that opened it, which also says which dialog it is.
    pub opener: Action,
    pub style: DialogStyle,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub enum DialogStyle {
    #[default]
    Plain,
    /// The room can be seen behind it.
    SeeThrough,
    /// It stands at the foot of the window, and nothing is dimmed.
    Low,
    /// Keys do not move between its buttons or press them.
    TakesEveryKey,
}

impl Dialogs {
    pub fn top(&self) -> Option<&Dialog> {
        self.stack.last()
    }

    pub fn on_top<D: ActionEvent>(&self) -> Option<&D> {
        self.top()?.opener.get()
    }

    /// Asking again for the dialog on top closes it.
    pub fn toggle(&mut self, dialog: Dialog) {
        if self.top().is_some_and(|top| top.opener == dialog.opener) {
            self.close_top();
        } else {
            self.stack.push(dialog);
            self.page = 0;
        }
    }

    /// Says whether any was open.
    pub fn close_top(&mut self) -> bool {
        self.stack.pop().is_some()
    }

    pub fn close_all(&mut self) {
        *self = default();
    }
}

/// A run condition.
pub fn dialog_on_top<D: ActionEvent>(dialogs: Res<Dialogs>) -> bool {
    dialogs.on_top::<D>().is_some()
}

/// A run condition: a dialog or the title screen is between the player and the room.
pub fn in_menu(dialogs: Res<Dialogs>, screen: Res<State<Screen>>) -> bool {
    dialogs.top().is_some() || *screen == Screen::Title
}

#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub struct TurnDialogPage(pub usize);

fn turn_page(turn: On<TurnDialogPage>, mut dialogs: ResMut<Dialogs>) {
    dialogs.page = turn.0;
}
