//! Whether the room is alive, and for how long it has been.

use bevy::ecs::prelude::*;

/// What changes slowly is seen to once in this many ticks.
pub const BEAT: u64 = 15;

#[derive(Resource, Clone, Copy)]
pub struct Life {
    /// Needs and days run. Free will starts them, and they go on if it is switched off.
    pub is_alive: bool,
    pub free_will: bool,
    /// Residents sleep through the night, and sulk and move out if they are neglected.
    pub has_moods: bool,
    /// The ticks for which it has been alive.
    pub age: u64,
}

pub fn is_alive(life: Res<Life>) -> bool {
    life.is_alive
}

pub fn has_free_will(life: Res<Life>) -> bool {
    life.free_will
}

pub fn has_moods(life: Res<Life>) -> bool {
    life.has_moods
}

pub fn is_on_the_beat(life: Res<Life>) -> bool {
    life.age.is_multiple_of(BEAT)
}
