//! The interface. Each panel or dialog is a system that describes what it shows as a
//! [`Widget`](widget::Widget); [`slots::fill`] then changes only the nodes that differ.

mod buttons;
mod dialogs;
mod news;
mod nodes;
mod notice;
mod paging;
mod panels;
mod slots;
mod tooltip;
mod widget;

use bevy::prelude::*;

#[cfg(test)]
pub use self::slots::Slot;
pub use self::{
    dialogs::{Confirmation, Dialog, DialogKey, Dialogs, Question},
    notice::Notice,
    panels::{Margins, margins},
    widget::Solid,
};

pub fn plugin(app: &mut App) {
    app.add_plugins((
        dialogs::plugin,
        news::plugin,
        nodes::plugin,
        notice::plugin,
        paging::plugin,
        panels::plugin,
        slots::plugin,
        tooltip::plugin,
    ));
}
