//! Asking for a sound.

use bevy::prelude::*;

use crate::formats::sounds::Cue;

/// Trigger it freely. However many are asked for, only a few are heard.
#[derive(Event)]
pub struct PlaySound(pub Cue);
