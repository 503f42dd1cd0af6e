//! The dialog that asks before something is lost.

use std::fmt;

use bevy::prelude::*;

use super::{
    buttons::text_button,
    dialog::{AddDialog, frame},
    elements::{note, spacer},
    widget::{Widget, row},
};
use crate::window::{
    action::{Action, Back},
    words,
};

pub fn plugin(app: &mut App) {
    app.add_dialog(confirm);
}

#[derive(Event, Clone, Debug, PartialEq)]
pub struct Confirmation {
    title: &'static str,
    detail: String,
    yes: String,
    action: Action,
}

impl Confirmation {
    pub fn new(
        title: &'static str,
        detail: impl fmt::Display,
        yes: &str,
        action: impl Into<Action>,
    ) -> Self {
        Self {
            title,
            detail: words::clipped(&detail.to_string(), 400),
            yes: yes.into(),
            action: action.into(),
        }
    }
}

fn confirm(In(question): In<Confirmation>) -> Widget {
    let yes = text_button(question.action, &question.yes);
    // A stray Enter must not delete or discard anything.
    let no = text_button(Back, "Go back").suggested(true);
    frame(question.title, [note(&question.detail).within(500.0), row([spacer(), yes, no])])
        .wide(550.0)
}
