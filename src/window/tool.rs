//! What the pointer does on the map. A mode may define tools of its own.

use bevy::prelude::*;

#[derive(Resource, Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tool {
    pub name: &'static str,
    /// Dragging draws and erases plain bookcases.
    pub paints_bookcases: bool,
    /// It draws in some way of its own, so one finger does not move the map.
    pub uses_drags: bool,
    /// It tints the floor itself, in place of any overlay and of the dotted routes.
    pub tints_floor: bool,
    /// It shows for itself where people will walk.
    pub draws_routes: bool,
    /// What is done with it does not count towards the lessons of other tools.
    pub has_own_lessons: bool,
}

impl Tool {
    /// Selects residents and gives them orders.
    pub const LIVE: Self = Self::new("live");
    /// Paints with the brush in hand.
    pub const BUILD: Self = Self::new("build");

    /// One that does nothing until a mode observes gestures for it.
    pub const fn new(name: &'static str) -> Self {
        Self {
            name,
            paints_bookcases: false,
            uses_drags: false,
            tints_floor: false,
            draws_routes: false,
            has_own_lessons: false,
        }
    }

    /// Whether the right button, or a long press, removes things.
    pub fn has_eraser(self) -> bool {
        self == Self::BUILD || self.paints_bookcases
    }
}

#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub struct UseTool(pub Tool);
