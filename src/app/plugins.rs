//! Everything that needs no display and no GPU, so that tests can drive it.

use bevy::prelude::*;

pub fn game_plugins(app: &mut App) {
    app.add_plugins((crate::window::plugin, crate::modes::plugin, crate::screens::plugin));
}
