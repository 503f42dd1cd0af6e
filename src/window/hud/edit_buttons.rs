//! The buttons that every panel which builds has.

use crate::{
    art::Icon,
    window::{
        game::Game,
        input::{Toolbox, ToolboxAction},
        ui::{Widget, icon_button},
    },
};

pub fn stroke_buttons(game: &Game, toolbox: &Toolbox) -> [Widget; 4] {
    let [undo, redo] = history_buttons(game);
    [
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
        undo,
        redo,
    ]
}

pub fn history_buttons(game: &Game) -> [Widget; 2] {
    [
        icon_button(ToolboxAction::Undo, Icon::Undo, "Undo").faded(!game.can_undo()),
        icon_button(ToolboxAction::Redo, Icon::Redo, "Redo").faded(!game.can_redo()),
    ]
}
