//! The pause menu.

use bevy::prelude::*;

use super::{
    Dialog, Dialogs,
    dialogs::{add_dialog, frame},
    widget::*,
};
use crate::{art::Icon, game::action::Action};

pub fn plugin(app: &mut App) {
    add_dialog(app, menu);
    app.add_observer(quit);
}

fn menu(dialogs: Res<Dialogs>) -> Option<Widget> {
    (dialogs.top() == Some(&Dialog::Menu)).then(|| {
        let buttons = [
            menu_button(Action::Back, Icon::Play, "Back to the game"),
            menu_button(Action::Show(Dialog::Help), Icon::Help, "Controls"),
            menu_button(Action::Quit, Icon::Back, "Quit"),
        ];
        frame("Paused", buttons).wide(320.0)
    })
}

fn quit(action: On<Action>, mut exits: MessageWriter<AppExit>) {
    if *action == Action::Quit {
        exits.write(AppExit::Success);
    }
}
