//! Backing out, one level at a time.

use bevy::prelude::*;

use crate::window::{
    action::Back,
    dialogs::Dialogs,
    input::{OrderOptions, Selection, Toolbox},
    menus::PauseMenu,
    mode_config::ModeConfig,
    screen::Screen,
    tool::{Tool, UseTool},
};

pub fn plugin(app: &mut App) {
    app.add_observer(back_out);
}

fn back_out(
    _: On<Back>,
    mut dialogs: ResMut<Dialogs>,
    mut options: ResMut<OrderOptions>,
    (mut selection, mut toolbox): (ResMut<Selection>, ResMut<Toolbox>),
    (tool, config): (Res<Tool>, Res<ModeConfig>),
    screen: Res<State<Screen>>,
    mut commands: Commands,
) {
    if dialogs.close_top() || *screen == Screen::Title || options.errand.take().is_some() {
        return;
    } else if toolbox.is_holding() {
        return toolbox.let_go();
    }
    if *tool != config.tool {
        commands.trigger(UseTool(config.tool));
    } else if selection.is_empty() || *tool != Tool::LIVE {
        commands.trigger(PauseMenu);
    } else {
        selection.clear();
    }
}
