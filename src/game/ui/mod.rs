//! The panels. Each is a system that describes what it shows as a [`Widget`](widget::Widget);
//! [`slots::fill`] then changes only the nodes that differ.

mod buttons;
mod catalogue;
mod character;
mod dialogs;
mod files;
mod help;
mod hints;
mod house;
mod legend;
mod load;
mod maze_panel;
mod menu;
mod mode_bar;
mod nodes;
mod notice;
mod prompt;
mod settings;
mod slots;
mod status;
mod title;
mod tooltip;
mod top_bar;
mod widget;
mod wishes;

use bevy::prelude::*;

pub use self::{
    dialogs::{Dialog, DialogKey, Dialogs},
    menu::Confirmation,
    notice::Notice,
    widget::Solid,
};
#[cfg(test)]
pub use self::{prompt::Question, slots::Slot};

/// What the bars take from the map, in interface units.
pub const TOP_BAR: f32 = 62.0;
pub const SIDE_BAR: f32 = 80.0;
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
    app.add_plugins((status::plugin, wishes::plugin, maze_panel::plugin, legend::plugin));
    app.add_plugins((title::plugin, menu::plugin, help::plugin, house::plugin, load::plugin));
    app.add_plugins((files::plugin, prompt::plugin, settings::plugin));
}
