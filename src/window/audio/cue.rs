//! The sounds that can be asked for.

use std::hash::Hash;

use bevy::prelude::*;
use serde::Deserialize;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Cue {
    Click,
    Order,
    Place,
    Remove,
    PickUp,
    PutDown,
    Refusal,
    Wish,
    Heart,
    Fanfare,
    Music,
}

/// Unheard in a build without sound.
#[derive(Event)]
#[cfg_attr(not(feature = "sound"), expect(dead_code))]
pub struct PlaySound(pub Cue);
