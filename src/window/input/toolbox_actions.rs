//! The buttons and keys of the tools that build.

use bevy::prelude::*;

use super::{
    brush::{Brush, ExtraBrushes, Tab},
    toolbox::Toolbox,
};
use crate::{
    catalogue::{Dye, FurnitureKind},
    sim::{Build, Lockable},
    window::{
        action::Requested,
        camera::MapCamera,
        game::CommandSender,
        notice::Notice,
        screen::AnyRoom,
        tool::{Tool, UseTool},
    },
};

pub fn plugin(app: &mut App) {
    app.init_resource::<Toolbox>().add_observer(put_eraser_down).add_observer(apply_toolbox_action);
    app.add_systems(OnExit(AnyRoom), |mut toolbox: ResMut<Toolbox>| toolbox.let_go());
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
    BuildMazesOf(FurnitureKind),
    NextColour,
    /// These four act on what has been picked up.
    Mirror,
    ToggleCopy,
    RemoveHeld,
    LetGo,
}

fn put_eraser_down(_: On<UseTool>, mut toolbox: ResMut<Toolbox>) {
    toolbox.erasing = false;
    toolbox.let_go();
}

fn apply_toolbox_action(
    action: On<ToolboxAction>,
    tool: Res<Tool>,
    mut extra: ResMut<ExtraBrushes>,
    mut toolbox: ResMut<Toolbox>,
    mut camera: ResMut<MapCamera>,
    mut sender: CommandSender,
) {
    let blueprint = extra.blueprint.as_mut().filter(|_| toolbox.brush == Brush::Blueprint);
    let held = toolbox.held.as_mut();
    match *action {
        ToolboxAction::Undo | ToolboxAction::Redo => {
            // What was picked up is known by its place, which may be about to change.
            toolbox.held = None;
            if sender.undo_or_redo(*action == ToolboxAction::Undo) {
                camera.fit_room();
            }
        }
        ToolboxAction::Turn | ToolboxAction::Mirror if let Some(blueprint) = blueprint => {
            match if *action == ToolboxAction::Turn {
                blueprint.turned()
            } else {
                blueprint.mirrored()
            } {
                Ok(changed) => *blueprint = changed,
                Err(reason) => sender.commands.trigger(Notice::trouble(reason)),
            }
        }
        ToolboxAction::NextColour => {
            let mut later =
                Dye::all().skip_while(|&dye| toolbox.colour.is_some_and(|it| it != dye));
            toolbox.colour = later.nth(toolbox.colour.is_some().into());
        }
        ToolboxAction::Turn if let Some(held) = held => held.turns = (held.turns + 1) % 4,
        ToolboxAction::Mirror if let Some(held) = held => {
            // The mirror comes before the turns, so they are reversed to flip it as it is seen.
            (held.is_mirrored, held.turns) = (!held.is_mirrored, (4 - held.turns) % 4);
        }
        ToolboxAction::ToggleCopy if let Some(held) = held => held.is_copy ^= true,
        ToolboxAction::RemoveHeld if let Some(held) = held => {
            sender.issue(Build::Clear(held.from).into());
            toolbox.held = None;
        }
        ToolboxAction::Mirror | ToolboxAction::ToggleCopy | ToolboxAction::RemoveHeld => {
            sender.commands.trigger(Notice::trouble("Pick something up with Move first"));
        }
        ToolboxAction::LetGo => toolbox.let_go(),
        ToolboxAction::BuildMazesOf(kind) => toolbox.maze_wall = kind,

        ToolboxAction::Turn | ToolboxAction::ToggleEraser if *tool == Tool::LIVE => {
            sender.commands.trigger(Notice::trouble("Open Build first"));
        }

        ToolboxAction::Turn if *tool != Tool::BUILD => {
            sender.commands.trigger(Notice::trouble("Bookcases do not turn"))
        }
        ToolboxAction::ToggleEraser => (toolbox.erasing, toolbox.held) = (!toolbox.erasing, None),
        ToolboxAction::ToggleStraight => toolbox.straight ^= true,
        ToolboxAction::TurnPage(page) => toolbox.page = Some(page),
        ToolboxAction::Choose(brush) => {
            *toolbox = Toolbox { brush, erasing: false, held: None, ..*toolbox };
            if *tool != Tool::BUILD {
                sender.commands.trigger(Requested(UseTool(Tool::BUILD).into()));
            }
        }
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
            *toolbox = Toolbox { tab, brush, page: None, held: None, ..*toolbox };
        }
        ToolboxAction::Turn => match toolbox.brush {
            Brush::Piece(kind) if kind.turns > 1 => toolbox.facing = toolbox.facing.turned(),
            Brush::Arrange => sender.commands.trigger(Notice::trouble("Pick something up first")),
            brush => {
                sender.commands.trigger(Notice::trouble(format!("{} does not turn", brush.name())))
            }
        },
    }
}
