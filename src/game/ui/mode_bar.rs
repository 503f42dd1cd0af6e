//! The big buttons that choose a tool.

use bevy::prelude::*;

use super::{
    slots::{Slot, fill},
    widget::*,
};
use crate::{
    art::Icon,
    game::{action::Action, input::Tool},
};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, fill(Slot::BottomRight, mode_bar));
}

fn mode_bar(tool: Res<Tool>) -> Option<Widget> {
    let big = |action: Action, picture: Icon, name: &str| {
        button(action, column([icon(picture, 40.0), label(name)])).wide(62.0).tall(72.0)
    };
    Some(
        card(row([
            big(Action::Use(Tool::Live), Icon::Live, "Live")
                .tip("Select residents and give orders")
                .lit(*tool == Tool::Live),
            big(Action::Use(Tool::Build), Icon::Build, "Build")
                .tip("Place and remove things")
                .lit(*tool == Tool::Build),
        ]))
        .padded(7.0, 7.0),
    )
}
