//! Keeping up with a second copy of the game, such as another tab, that shares the same files.

use bevy::{prelude::*, window::WindowFocused};

use crate::window::{progress::ReloadProgress, sets::GameSystems, settings::ReloadSettings};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, catch_up.run_if(has_come_back).before(GameSystems::Input));
}

fn has_come_back(mut changes: MessageReader<WindowFocused>) -> bool {
    changes.read().last().is_some_and(|change| change.focused)
}

pub fn catch_up(mut commands: Commands) {
    commands.trigger(ReloadProgress);
    commands.trigger(ReloadSettings);
}
