//! The interface. A panel or a dialog is a system that describes what it shows as a [`Widget`].

mod buttons;
mod compact;
mod confirm;
mod dialog;
mod elements;
mod focus;
mod folds;
mod framing;
mod navigation;
mod nodes;
mod notices;
#[cfg(target_family = "wasm")]
mod page_prompt;
mod paging;
mod panel;
mod progress_bar;
#[cfg(not(target_family = "wasm"))]
mod prompt;
mod question;
mod scroll_input;
mod scrolling;
mod shading;
mod slider;
mod slots;
mod tooltip;
mod widget;

use bevy::prelude::*;

#[cfg(target_family = "wasm")]
use self::page_prompt as prompt;
pub use self::{
    buttons::{
        button, icon_button, labelled_button, menu_button, square_button, stepper, switch,
        text_button,
    },
    confirm::Confirmation,
    dialog::{AddDialog, choices, frame, scrim},
    elements::{
        banner, card, gauge, heading, icon, label, meter, note, photo, picture, portrait, spacer,
        swatches, title,
    },
    folds::{Fold, Folding, Folds, dock, dock_row, dock_words, slim_card},
    paging::{PanelPage, TurnPanelPage, paged},
    panel::fill,
    progress_bar::{Busy, progress_bar},
    question::{Prompt, Question, Wording},
    scrolling::strip,
    slider::slider,
    slots::Slot,
    tooltip::{UiUnits, beside_pointer},
    widget::{Widget, column, grid, row},
};
#[cfg(test)]
pub use self::{dialog::DialogKinds, slots::Clearing};

pub fn plugin(app: &mut App) {
    app.add_plugins((
        confirm::plugin,
        focus::plugin,
        folds::plugin,
        framing::plugin,
        navigation::plugin,
        nodes::plugin,
        notices::plugin,
        paging::plugin,
        panel::plugin,
        prompt::plugin,
        scroll_input::plugin,
        shading::plugin,
        slider::plugin,
        slots::plugin,
        tooltip::plugin,
    ));
}
