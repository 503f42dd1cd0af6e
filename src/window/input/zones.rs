//! What is under the pointer.

use bevy::{
    ecs::system::SystemParam,
    picking::hover::{DirectlyHovered, HoverMap},
    prelude::*,
    window::PrimaryWindow,
};

use super::picking::POINTER;
use crate::window::action::Action;

/// A node that the pointer cannot see through.
#[derive(Component, Clone, Debug, Default, PartialEq)]
#[require(Pickable, DirectlyHovered)]
pub struct Solid {
    pub action: Option<Action>,
    pub tip: Option<String>,
    /// Enter presses it, until the arrow keys choose another.
    pub is_suggested: bool,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub enum Zone {
    #[default]
    Outside,
    Map,
    Panel(Solid),
}

impl Zone {
    pub fn action(&self) -> Option<&Action> {
        match self {
            Self::Panel(solid) => solid.action.as_ref(),
            Self::Outside | Self::Map => None,
        }
    }
}

#[derive(SystemParam)]
pub struct Zones<'w, 's> {
    window: Single<'w, 's, &'static Window, With<PrimaryWindow>>,
    hovered: Res<'w, HoverMap>,
    solids: Query<'w, 's, &'static Solid>,
}

impl Zones<'_, '_> {
    /// What picking last found, for the pointer that is at `pixel`.
    pub fn picked(&self, pixel: Option<Vec2>) -> Zone {
        let window = Rect::from_corners(Vec2::ZERO, self.window.physical_size().as_vec2());
        if !pixel.is_some_and(|pixel| window.contains(pixel)) {
            return Zone::Outside;
        }
        let hits = self.hovered.get(&POINTER).into_iter().flat_map(|hits| hits.keys());
        self.solids.iter_many(hits).next().cloned().map_or(Zone::Map, Zone::Panel)
    }
}
