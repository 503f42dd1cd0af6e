//! The buttons and keys of the tools that build.

use bevy::prelude::*;

use super::{
    brush::{Brush, ExtraBrushes, Tab},
    toolbox::Toolbox,
};
use crate::{
    sim::{Command, Lockable},
    window::{
        game::CommandSender,
        notice::Notice,
        tool::{Tool, UseTool},
    },
};

pub fn plugin(app: &mut App) {
    app.init_resource::<Toolbox>().add_observer(put_eraser_down).add_observer(apply_toolbox_action);
}
#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub enum ToolboxAction {
    OpenTab(Tab),
    TurnPage(usize),
    Choose(Brush),
    ToggleEraser,
    ToggleStraight,
    Turn,
    Undo,
    Redo,
}

fn put_eraser_down(_: On<UseTool>, mut toolbox: ResMut<Toolbox>) {
    toolbox.erasing = false;
}

fn apply_toolbox_action(
    action: On<ToolboxAction>,
    tool: Res<Tool>,
    extra: Res<ExtraBrushes>,
    mut toolbox: ResMut<Toolbox>,
    mut sender: CommandSender,
) {
    match *action {
        ToolboxAction::Undo => _ = sender.issue(Command::Undo),
        ToolboxAction::Redo => _ = sender.issue(Command::Redo),

        ToolboxAction::Turn | ToolboxAction::ToggleEraser if *tool == Tool::LIVE => {
            sender.commands.trigger(Notice::trouble("Open Build first"));
        }

        ToolboxAction::Turn if *tool != Tool::BUILD => {
            sender.commands.trigger(Notice::trouble("Bookcases do not turn"))
        }
        ToolboxAction::ToggleEraser => toolbox.erasing ^= true,
        ToolboxAction::ToggleStraight => toolbox.straight ^= true,
        ToolboxAction::TurnPage(page) => toolbox.page = page,
        ToolboxAction::Choose(brush) => *toolbox = Toolbox { brush, erasing: false, ..*toolbox },
        ToolboxAction::OpenTab(tab) => {
            // A twin of someone in the room would be hard to tell from them.
            let (sim, brushes) = (sender.view(), tab.brushes(&extra));
            let is_new_face = |brush: &&Brush| match **brush {
                Brush::Person(look) => {
                    !sim.knows_character(&look.name) && sim.lock_on(Lockable::Look(look)).is_none()
                }
                _ => false,
            };
            let brush = brushes
                .iter()
                .find(is_new_face)
                .or(brushes.first())
                .copied()
                .unwrap_or(toolbox.brush);
            *toolbox = Toolbox { tab, brush, page: 0, ..*toolbox };
        }
        ToolboxAction::Turn => match toolbox.brush {
            Brush::Piece(kind) if kind.turns > 1 => toolbox.facing = toolbox.facing.turned(),
            brush => {
                sender.commands.trigger(Notice::trouble(format!("{} does not turn", brush.name())))
            }
        },
    }
}
