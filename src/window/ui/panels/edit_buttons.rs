//! The buttons that every panel which builds has.

use crate::{
    art::Icon,
    sim::SimView,
    window::{
        action::Action,
        input::Toolbox,
        ui::{buttons::*, widget::*},
    },
};

pub fn stroke_buttons(sim: SimView, toolbox: &Toolbox) -> impl Iterator<Item = Widget> + use<> {
    let switches = [
        icon_button(
            Action::ToggleStraight,
            Icon::Straight,
            "Straight lines\nThe same as holding Shift",
        )
        .lit(toolbox.straight),
        icon_button(
            Action::ToggleEraser,
            Icon::Erase,
            "Eraser\nThe same as dragging with the right button",
        )
        .lit(toolbox.erasing),
    ];
    switches.into_iter().chain(history_buttons(sim))
}

pub fn history_buttons(sim: SimView) -> [Widget; 2] {
    [
        icon_button(Action::Undo, Icon::Undo, "Undo").faded(!sim.can_undo()),
        icon_button(Action::Redo, Icon::Redo, "Redo").faded(!sim.can_redo()),
    ]
}
