//! Using next to no power while time stands still and nothing moves.

mod drawing;
mod motion;
mod presence;
mod rest;

use bevy::prelude::*;

pub use self::presence::Presence;
#[cfg(test)]
pub use self::rest::Rest;

pub fn plugin(app: &mut App) {
    app.add_plugins((drawing::plugin, presence::plugin, rest::plugin));
}
