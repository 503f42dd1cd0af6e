//! What a resident needs.

use bevy::ecs::prelude::*;

use crate::catalogue::Need;

/// Needs are kept in parts of a point, so that a tick's change is a whole number.
pub const POINT: u32 = 2400;

const FULL: u32 = 100 * POINT;

#[derive(Component, Clone, Copy, Debug, PartialEq)]
pub struct Needs {
    /// In the order of [`Need::ALL`].
    pub levels: [u32; 6],
    /// From 0 to 100: how pleasant the last few pastimes were, the walk to them included.
    pub comfort: u32,
}

impl Default for Needs {
    fn default() -> Self {
        Self { levels: [70, 72, 85, 68, 78, 70].map(|points| points * POINT), comfort: 50 }
    }
}

impl Needs {
    pub fn fill(&mut self, need: Need, parts: u32) {
        let level = &mut self.levels[need as usize];
        *level = (*level + parts).min(FULL);
    }

    pub fn with_comfort(self, comfort: u32) -> Self {
        Self { comfort, ..self }
    }

    pub fn are_in_range(&self) -> bool {
        self.comfort <= 100 && self.levels.iter().all(|&level| level <= FULL)
    }
}
