//! What is under a pixel of the window.

use bevy::{ecs::system::SystemParam, prelude::*, ui::ComputedStackIndex, window::PrimaryWindow};

use crate::window::action::Action;

/// A node that the pointer cannot see through.
#[derive(Component, Clone, Debug, Default, PartialEq)]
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
    pub window: Single<'w, 's, &'static Window, With<PrimaryWindow>>,
    panels: Query<
        'w,
        's,
        (
            &'static Solid,
            &'static ComputedNode,
            &'static UiGlobalTransform,
            &'static ComputedStackIndex,
        ),
    >,
}

impl Zones<'_, '_> {
    pub fn under(&self, pixel: Option<Vec2>) -> Zone {
        let window = Rect::from_corners(Vec2::ZERO, self.window.physical_size().as_vec2());
        let Some(pixel) = pixel.filter(|&pixel| window.contains(pixel)) else {
            return Zone::Outside;
        };
        let hits =
            self.panels.iter().filter(|(_, node, place, _)| node.contains_point(**place, pixel));
        hits.max_by_key(|(.., order)| order.0)
            .map_or(Zone::Map, |(solid, ..)| Zone::Panel(solid.clone()))
    }
}
