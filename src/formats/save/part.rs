//! What a mode adds to saves.

use bevy::ecs::prelude::*;
use serde::{Serialize, de::DeserializeOwned};
use serde_json::Value;

use crate::sim::{Edit, Mode, SimView};

/// Every hook is called for every game, whatever its mode.
pub struct SavePart {
    /// Its part is stored under this mode's id.
    pub mode: Mode,
    pub save: fn(SimView) -> Option<Value>,
    /// Called once the room, its people and its items are in place.
    pub load: fn(Value, &mut World) -> Result<(), String>,
    /// Whether a loaded game is one that play could have led to.
    pub check: fn(SimView) -> Result<(), String>,
    /// The same for an edit that undo or redo would make in this room.
    pub allows_edit: fn(SimView, &Edit) -> bool,
    /// For the list of saves.
    pub summary: fn(SimView) -> Option<String>,
    /// Takes its part out of a game of format 1, in today's shape. The game's long lists are left out.
    pub from_format_1: fn(&mut Value) -> Option<Value>,
    /// The same for a thing of its own that an edit adds or removes.
    pub thing_from_format_1: fn(&Value) -> Option<Value>,
}

impl SavePart {
    /// One that stores nothing and allows everything.
    pub const fn new(mode: Mode) -> Self {
        Self {
            mode,
            save: |_| None,
            load: |_, _| Ok(()),
            check: |_| Ok(()),
            allows_edit: |_, _| true,
            summary: |_| None,
            from_format_1: |_| None,
            thing_from_format_1: |_| None,
        }
    }
}

pub fn to_json(stored: impl Serialize) -> Value {
    serde_json::to_value(stored).expect("stored maps have text for keys")
}

pub fn from_json<T: DeserializeOwned>(part: Value) -> Result<T, String> {
    serde_json::from_value(part).map_err(|error| error.to_string())
}
