//! The interface. A panel or a dialog is a system that describes what it shows as a [`Widget`].

mod buttons;
mod confirm;
mod dialog;
mod elements;
mod focus;
mod navigation;
mod nodes;
mod notices;
mod paging;
mod panel;
mod prompt;
mod shading;
mod slider;
mod slots;
mod tooltip;
mod widget;

use bevy::prelude::*;

pub use self::{
    buttons::{
        button, icon_button, labelled_button, menu_button, square_button, stepper, switch,
        text_button,
    },
    confirm::Confirmation,
    dialog::{AddDialog, frame, scrim},
    elements::{
        banner, card, heading, icon, label, meter, note, photo, picture, portrait, spacer,
        swatches, title,
    },
    paging::{PanelPage, TurnPanelPage, paged},
    panel::fill,
    prompt::{Prompt, Question, Wording},
    slider::slider,
    slots::Slot,
    tooltip::{Canvas, beside_pointer},
    widget::{Widget, column, row},
};

pub fn plugin(app: &mut App) {
    app.add_plugins((
        confirm::plugin,
        focus::plugin,
        navigation::plugin,
        nodes::plugin,
        notices::plugin,
        paging::plugin,
        panel::plugin,
        prompt::plugin,
        shading::plugin,
        slider::plugin,
        slots::plugin,
        tooltip::plugin,
    ));
}
