//! The pause menu, and the dialog that asks before something is lost.

use std::fmt;

use bevy::prelude::*;

use super::{
    Dialog, Dialogs,
    buttons::*,
    dialogs::{add_dialog, frame},
    prompt::Question,
    widget::*,
};
use crate::{
    art::Icon,
    game::{action::Action, palette, words},
};

pub fn plugin(app: &mut App) {
    add_dialog(app, menu);
    add_dialog(app, confirm);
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
        frame("Paused", [menu_button(Action::Back, Icon::Play, "Back to the game").lit(true)])
            .and(pairs)
    })
}

#[derive(Clone, Debug, PartialEq)]
pub struct Confirmation {
    title: &'static str,
    detail: String,
    yes: String,
    action: Box<Action>,
}

impl Confirmation {
    pub fn new(title: &'static str, detail: impl fmt::Display, yes: &str, action: Action) -> Self {
        Self {
            title,
            detail: words::clipped(&detail.to_string(), 400),
            yes: yes.into(),
            action: Box::new(action),
        }
    }
}

fn confirm(dialogs: Res<Dialogs>) -> Option<Widget> {
    let Dialog::Confirm(question) = dialogs.top()? else {
        return None;
    };
    let yes = text_button((*question.action).clone(), &question.yes).filled(palette::AMBER, 9.0);
    Some(
        frame(
            question.title,
            [
                note(&question.detail).within(500.0),
                row([spring(), text_button(Action::Back, "Go back"), yes]),
            ],
        )
        .wide(550.0),
    )
}
