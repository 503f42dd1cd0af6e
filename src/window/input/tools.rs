//! Changing the tool in hand.

use bevy::prelude::*;

use super::{pointer::EndDrag, selection::Select};
use crate::window::{
    action::Action,
    mode_config::ModeConfig,
    notice::Notice,
    screen::AnyRoom,
    tool::{Tool, UseTool},
};

pub fn plugin(app: &mut App) {
    app.insert_resource(Tool::LIVE)
        .add_systems(OnEnter(AnyRoom), take_usual_tool)
        .add_observer(change_tool);
}

fn take_usual_tool(config: Res<ModeConfig>, mut tool: ResMut<Tool>) {
    *tool = config.tool;
}

/// Asking again for Build puts it down.
fn change_tool(
    wanted: On<UseTool>,
    config: Res<ModeConfig>,
    mut tool: ResMut<Tool>,
    mut commands: Commands,
) {
    *tool = if (*tool, wanted.0) == (Tool::BUILD, Tool::BUILD) { config.tool } else { wanted.0 };
    commands.trigger(EndDrag);
}

/// For a mode that has only one tool: the advice to give if `action` reaches for another.
pub fn refuse_other_tools(action: &Action, advice: &str) -> Option<Notice> {
    (action.is::<UseTool>() || action.is::<Select>()).then(|| Notice::advice(advice))
}
