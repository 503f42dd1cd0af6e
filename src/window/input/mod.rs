//! From keys, clicks and taps to actions, gestures and commands.

mod aim;
mod boxes;
mod brush;
mod building;
mod camera;
mod devices;
mod events;
mod fingers;
mod hover;
mod keys;
mod keystroke;
mod new_names;
mod order_options;
mod order_taps;
mod ordering;
mod picking;
mod pinch;
mod pointer;
mod proposal;
mod selection;
mod shortcuts;
mod taps;
mod toolbox;
mod toolbox_actions;
mod tools;
mod zones;

use bevy::prelude::*;

pub use self::{
    aim::{Aim, PickRules},
    boxes::{BoxEffect, USUAL_WING, dragged_area},
    brush::{Brush, CustomBrush, ExtraBrushes, OfferedTabs, Tab},
    camera::CameraAction,
    events::WindowInput,
    hover::Hover,
    keys::MenuKey,
    new_names::new_character,
    order_options::OrderOptions,
    order_taps::TapEffect,
    ordering::OrderAction,
    pointer::{EndDrag, Gesture, Phase, Pointer, Spot},
    selection::{Select, Selection},
    shortcuts::{AddShortcuts, Shortcut, Shortcuts},
    taps::Tap,
    toolbox::Toolbox,
    toolbox_actions::ToolboxAction,
    tools::refuse_other_tools,
    zones::{Solid, Zone},
};

pub fn plugin(app: &mut App) {
    app.add_plugins((
        aim::plugin,
        boxes::plugin,
        brush::plugin,
        building::plugin,
        camera::plugin,
        devices::plugin,
        events::plugin,
        hover::plugin,
        keys::plugin,
        order_options::plugin,
        ordering::plugin,
    ));
    app.add_plugins((
        picking::plugin,
        pointer::plugin,
        selection::plugin,
        shortcuts::plugin,
        toolbox_actions::plugin,
        tools::plugin,
    ));
    app.add_plugins((fingers::plugin, order_taps::plugin, pinch::plugin, taps::plugin));
}
