//! The pause menu.

use bevy::prelude::*;

use super::{Dialog, Dialogs, Question, add_dialog, frame};
use crate::{
    art::Icon,
    window::{
        action::Action,
        ui::{buttons::*, widget::*},
    },
};

pub fn plugin(app: &mut App) {
    add_dialog(app, menu);
}

fn menu(dialogs: Res<Dialogs>) -> Option<Widget> {
    (dialogs.top() == Some(&Dialog::Menu)).then(|| {
        let show = Action::Show;
        let pairs = [
            [
                (show(Dialog::Prompt(Question::SaveName)), Icon::Save, "Save"),
                (show(Dialog::Load), Icon::Load, "Load"),
            ],
            [
                (Action::QuickSave, Icon::Save, "Quick save"),
                (Action::QuickLoad, Icon::Load, "Quick load"),
            ],
            [
                (show(Dialog::Export), Icon::Export, "Export the room"),
                (show(Dialog::Open), Icon::Open, "Open a file"),
            ],
            [
                (show(Dialog::Share), Icon::Share, "Share the level"),
                (Action::Paste, Icon::Paste, "Paste a code"),
            ],
            [
                (show(Dialog::Settings), Icon::Settings, "Settings"),
                (show(Dialog::Help), Icon::Help, "Controls"),
            ],
            [
                (Action::ToTitle, Icon::Home, "Title screen"),
                (Action::Quit, Icon::Quit, "Save and quit"),
            ],
        ];
        let pairs = pairs.map(|pair| {
            row(pair.map(|(action, icon, text)| menu_button(action, icon, text).wide(230.0)))
                .gap(8.0)
        });
        frame("Paused", [menu_button(Action::Back, Icon::Play, "Back to the game").suggested(true)])
            .and(pairs)
    })
}
