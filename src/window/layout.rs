//! How much room the interface has, and so which of its two forms it takes.

use bevy::prelude::*;

use crate::window::pointing::Pointing;

pub fn plugin(app: &mut App) {
    app.init_resource::<Layout>().init_resource::<MapArea>();
}

/// The least side of a button in the compact layout, in interface units.
pub const FINGER: f32 = 44.0;
pub const TOP_BAR_HEIGHT: f32 = 52.0;

/// In a window larger than this, the interface grows to match. It does not shrink in a smaller one.
const USUAL: Vec2 = Vec2::new(1280.0, 720.0);
/// The least room in which panels can stand side by side at their full size.
const LEAST_ROOMY: Vec2 = Vec2::new(1160.0, 560.0);
/// The least room that the compact layout is made for.
pub const LEAST_COMPACT: Vec2 = Vec2::new(640.0, 360.0);
/// A window that is lower or narrower than this is taken for a phone's.
const PHONE: f32 = 500.0;

#[derive(Resource, Clone, Copy, Debug, PartialEq)]
pub struct Layout {
    /// Logical pixels to an interface unit.
    pub scale: f32,
    /// The window, in interface units.
    pub size: Vec2,
    /// Buttons are large enough for a finger, and panels are slim and fold.
    pub is_compact: bool,
    /// The interface scale in force, as a percentage. The window may not suit the one chosen.
    pub percent: f32,
}

impl Default for Layout {
    fn default() -> Self {
        Self::new(USUAL, 100, Pointing::Mouse)
    }
}

impl Layout {
    /// For a window of this many logical pixels, and the interface scale that the player chose.
    pub fn new(window: Vec2, percent: u8, pointing: Pointing) -> Self {
        let is_for_fingers = pointing == Pointing::Touch || window.min_element() < PHONE;
        let natural = (window / USUAL).min_element().max(1.0);
        let least = if is_for_fingers { 1.0 } else { 0.0 };
        // What is too tall can scroll, so a lack of height never shrinks anything.
        let most = (window.x / LEAST_COMPACT.x).min((window.y / LEAST_COMPACT.y).max(1.0));
        let scale = (natural * f32::from(percent) / 100.0).max(least).min(most).max(0.1);
        let size = window / scale;
        let is_compact = is_for_fingers || size.cmplt(LEAST_ROOMY).any();
        Self { scale, size, is_compact, percent: (100.0 * scale / natural).round() }
    }

    pub fn pick<T>(&self, roomy: T, compact: T) -> T {
        if self.is_compact { compact } else { roomy }
    }

    /// Height is scarce, as on a phone held sideways.
    pub fn is_low(&self) -> bool {
        self.size.y < LEAST_ROOMY.y
    }

    /// For a dialog, which spreads sideways where height is scarce.
    pub fn pick_by_height<T>(&self, high: T, low: T) -> T {
        if self.is_low() { low } else { high }
    }

    /// How many things of this width go side by side in a dialog, up to `most`.
    pub fn columns(&self, width: f32, most: u16) -> u16 {
        (((self.size.x - 40.0) / width) as u16).clamp(1, most)
    }
}

/// What the compact layout's panels leave for the map, in physical pixels.
#[derive(Resource, Default)]
pub struct MapArea(pub Option<Rect>);

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_interface_folds_where_it_would_have_had_to_shrink() {
        use Pointing::{Mouse, Touch};
        for (window, percent, pointing, scale, is_compact) in [
            ((1280.0, 720.0), 100, Mouse, 1.0, false),
            ((1280.0, 720.0), 110, Mouse, 1.1, false),
            ((1280.0, 720.0), 60, Mouse, 0.6, false),
            ((2560.0, 1440.0), 100, Mouse, 2.0, false),
            ((1366.0, 650.0), 100, Mouse, 1.0, false),
            ((1280.0, 720.0), 200, Mouse, 2.0, true),
            ((1280.0, 720.0), 60, Touch, 1.0, true),
            ((768.0, 1024.0), 200, Touch, 1.2, true),
            ((844.0, 390.0), 60, Mouse, 1.0, true),
            ((844.0, 330.0), 200, Touch, 1.0, true),
            ((320.0, 640.0), 100, Touch, 0.5, true),
            ((0.0, 0.0), 100, Mouse, 0.1, true),
        ] {
            let layout = Layout::new(window.into(), percent, pointing);
            assert_eq!((layout.scale, layout.is_compact), (scale, is_compact), "{window:?}");
        }
    }
}
