//! The dialog that asks before something is lost.

use std::fmt;

use bevy::prelude::*;

use super::{Dialog, Dialogs, add_dialog, frame};
use crate::window::{
    action::Action,
    ui::{buttons::*, widget::*},
    words,
};

pub fn plugin(app: &mut App) {
    add_dialog(app, confirm);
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
    let yes = text_button((*question.action).clone(), &question.yes);
    // A stray Enter must not delete or discard anything.
    let no = text_button(Action::Back, "Go back").suggested(true);
    Some(
        frame(question.title, [note(&question.detail).within(500.0), row([spring(), yes, no])])
            .wide(550.0),
    )
}
