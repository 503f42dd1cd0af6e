//! Buttons, and the controls that are made of them.

use bevy::prelude::*;

use super::{
    elements::{heading, icon, label, picture},
    widget::{Widget, row},
};
use crate::{
    art::{Drawing, Icon},
    window::{action::Action, palette},
};

/// Makes a row or column a button.
pub fn button(action: impl Into<Action>, mut body: Widget) -> Widget {
    body.face.solid.get_or_insert_default().action = Some(action.into());
    body.filled(palette::PARCHMENT, 9.0).centred()
}

pub fn square_button(action: impl Into<Action>, drawing: Drawing, side: f32) -> Widget {
    button(action, row([picture(drawing, (side * 0.36).round() * 2.0)])).wide(side).tall(side)
}

pub fn icon_button(action: impl Into<Action>, picture: Icon, tip: &str) -> Widget {
    square_button(action, Drawing::Icon(picture), 32.0).tip(tip)
}

pub fn text_button(action: impl Into<Action>, text: impl Into<String>) -> Widget {
    button(action, row([label(text)])).padded(10.0, 0.0).tall(32.0)
}

pub fn labelled_button(action: impl Into<Action>, picture: Icon, text: &str) -> Widget {
    button(action, row([icon(picture, 22.0), label(text)])).padded(8.0, 0.0).tall(32.0)
}

pub fn switch(action: impl Into<Action>, is_on: bool) -> Widget {
    text_button(action, if is_on { "On" } else { "Off" }).wide(64.0).lit(is_on)
}

pub fn stepper(less: impl Into<Action>, value: Widget, more: impl Into<Action>) -> Widget {
    let step = |action: Action, picture: Icon| {
        square_button(action, Drawing::Icon(picture), 26.0).tall(32.0)
    };
    row([step(less.into(), Icon::Minus), value, step(more.into(), Icon::Plus)]).gap(2.0)
}

pub fn menu_button(action: impl Into<Action>, picture: Icon, text: &str) -> Widget {
    let button = button(action, row([icon(picture, 26.0), heading(text).shrinking()]))
        .gap(12.0)
        .padded(14.0, 0.0)
        .at_least_tall(42.0);
    button.styled(|node| node.justify_content = JustifyContent::Start)
}
