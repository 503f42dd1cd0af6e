//! Buttons, and the controls that are made of them.

use bevy::prelude::*;

use super::widget::{Widget, column, heading, icon, label, picture, row};
use crate::{
    art::{Drawing, Icon},
    window::{action::Action, palette},
};

/// Makes a row or column a button.
pub fn button(action: Action, mut body: Widget) -> Widget {
    body.face.solid.get_or_insert_default().action = Some(action);
    body.filled(palette::PARCHMENT, 9.0).centred()
}

pub fn square_button(action: Action, drawing: Drawing, side: f32) -> Widget {
    button(action, row([picture(drawing, (side * 0.36).round() * 2.0)])).wide(side).tall(side)
}

pub fn icon_button(action: Action, picture: Icon, tip: &str) -> Widget {
    square_button(action, Drawing::Icon(picture), 32.0).tip(tip)
}

pub fn text_button(action: Action, text: impl Into<String>) -> Widget {
    button(action, row([label(text)])).padded(10.0, 0.0).tall(32.0)
}

pub fn labelled_button(action: Action, picture: Icon, text: &str) -> Widget {
    button(action, row([icon(picture, 22.0), label(text)])).padded(8.0, 0.0).tall(32.0)
}

pub fn go_button(picture: Icon, verb: &str) -> Widget {
    button(Action::Go, column([icon(picture, 34.0), heading(verb)])).wide(84.0).tall(72.0).tip(verb)
}

pub fn switch(action: Action, is_on: bool) -> Widget {
    text_button(action, if is_on { "On" } else { "Off" }).wide(64.0).lit(is_on)
}

pub fn stepper(less: Action, value: Widget, more: Action) -> Widget {
    let step = |action: Action, picture: Icon| {
        square_button(action, Drawing::Icon(picture), 26.0).tall(32.0)
    };
    row([step(less, Icon::Minus), value, step(more, Icon::Plus)]).gap(2.0)
}

pub fn menu_button(action: Action, picture: Icon, text: &str) -> Widget {
    let button = button(action, row([icon(picture, 26.0), heading(text)]))
        .gap(12.0)
        .padded(14.0, 0.0)
        .tall(42.0);
    button.styled(|node| node.justify_content = JustifyContent::Start)
}
