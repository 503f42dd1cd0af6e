//! The sounds that can be asked for.

use bevy::prelude::*;

use crate::formats::sounds::Cue;

/// Unheard in a build without sound.
#[derive(Event)]
#[cfg_attr(not(feature = "sound"), expect(dead_code))]
pub struct PlaySound(pub Cue);
