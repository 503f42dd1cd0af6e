//! The panels. Each is a system that describes what it shows as a [`Widget`](widget::Widget);
//! [`slots::fill`] then changes only the nodes that differ.

mod buttons;
mod campaign;
mod catalogue;
mod character;
mod checklist;
mod dialogs;
mod editor;
mod files;
mod floors;
mod help;
mod hints;
mod house;
mod legend;
mod load;
mod maze_panel;
mod menu;
mod mode_bar;
mod my_levels;
mod nodes;
mod notice;
mod plan_panel;
mod prompt;
mod rush_panel;
mod scheme_panel;
mod settings;
mod share;
mod slots;
mod status;
mod title;
mod tooltip;
mod top_bar;
mod villain;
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
use crate::sim::{Mode, State};

/// What the panels take from the map, in interface units.
pub struct Margins {
    pub top_left: Vec2,
    pub bottom_right: Vec2,
}

pub fn margins(state: State) -> Margins {
    let (left, right) = match state.scenery().mode {
        Mode::Date => (checklist::WIDTH + 14.0, 8.0),
        Mode::Editor => (editor::WIDTH + 14.0, 8.0),
        _ => (80.0, 80.0),
    };
    Margins { top_left: Vec2::new(left, 62.0), bottom_right: Vec2::new(right, 110.0) }
}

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
    app.add_plugins((campaign::plugin, plan_panel::plugin, checklist::plugin, floors::plugin));
    app.add_plugins((villain::plugin, scheme_panel::plugin, editor::plugin, my_levels::plugin));
    app.add_plugins((
        rush_panel::plugin,
        share::plugin,
        files::plugin,
        prompt::plugin,
        settings::plugin,
    ));
}
