//! The panels. Each is a system that describes what it shows as a [`Widget`](widget::Widget);
//! [`slots::fill`] then changes only the nodes that differ.

mod catalogue;
mod character;
mod dialogs;
mod help;
mod hints;
mod menu;
mod mode_bar;
mod nodes;
mod notice;
mod slots;
mod tooltip;
mod top_bar;
mod widget;

use bevy::prelude::*;

#[cfg(test)]
pub use self::slots::Slot;
pub use self::{
    dialogs::{Dialog, DialogKey, Dialogs},
    notice::Notice,
    widget::Solid,
};

/// The heights that the bars take from the map, in interface units.
pub const TOP_BAR: f32 = 62.0;
pub const BOTTOM_BAR: f32 = 110.0;

pub fn plugin(app: &mut App) {
    app.add_plugins((
        slots::plugin,
        nodes::plugin,
        dialogs::plugin,
        notice::plugin,
        tooltip::plugin,
    ));
    app.add_plugins((
        top_bar::plugin,
        mode_bar::plugin,
        character::plugin,
        catalogue::plugin,
        hints::plugin,
    ));
    app.add_plugins((menu::plugin, help::plugin));
}
