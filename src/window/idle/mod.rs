//! Using next to no power while time stands still and nothing moves.

mod drawing;
mod motion;
mod rest;

use bevy::prelude::*;

#[cfg(test)]
pub use self::rest::Rest;

pub fn plugin(app: &mut App) {
    app.add_plugins((drawing::plugin, rest::plugin));
}
