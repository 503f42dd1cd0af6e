//! The buttons that every panel which builds has.

use crate::{
    art::Icon,
    sim::SimView,
    window::{
        input::{Toolbox, ToolboxAction},
        ui::{Widget, icon_button},
    },
};

pub fn stroke_buttons(sim: SimView, toolbox: &Toolbox) -> impl Iterator<Item = Widget> + use<> {
    let switches = [
        icon_button(
            ToolboxAction::ToggleStraight,
            Icon::Straight,
            "Straight lines\nThe same as holding Shift",
        )
        .lit(toolbox.straight),
        icon_button(
            ToolboxAction::ToggleEraser,
            Icon::Erase,
            "Eraser\nThe same as dragging with the right button",
        )
        .lit(toolbox.erasing),
    ];
    switches.into_iter().chain(history_buttons(sim))
}

pub fn history_buttons(sim: SimView) -> [Widget; 2] {
    [
        icon_button(ToolboxAction::Undo, Icon::Undo, "Undo").faded(!sim.can_undo()),
        icon_button(ToolboxAction::Redo, Icon::Redo, "Redo").faded(!sim.can_redo()),
    ]
}
