//! What the player points with.

use bevy::prelude::*;

/// Buttons grow for a finger, and words about clicks and keys give way to words about taps.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Pointing {
    #[default]
    Mouse,
    Touch,
}
