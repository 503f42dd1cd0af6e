//! Floors set side by side in one picture, in reading order from the ground floor up.

use bevy::math::UVec2;
use resvg::tiny_skia::{Color, Pixmap, PixmapPaint, Transform};

use crate::grid::Grid;

/// The gap between floors is this many times smaller than the longest side.
const GAPS_A_SIDE: u32 = 100;

pub struct Layout {
    /// Columns and rows of floors.
    panels: UVec2,
    gap: u32,
    /// The most pixels that one floor may take.
    pub room: UVec2,
}

impl Layout {
    /// As near to a square as may be, which leaves the most pixels for a tile.
    pub fn fitting(grid: &Grid, longest_side: u32) -> Self {
        let floors = grid.floors() as u32;
        let tiles = UVec2::new(grid.size().width as u32, grid.size().height as u32);
        let panels = (1..=floors)
            .rev()
            .map(|columns| UVec2::new(columns, floors.div_ceil(columns)))
            .min_by_key(|&panels| ((panels * tiles).max_element(), panels.element_product()))
            .unwrap_or(UVec2::ONE);
        let gap = longest_side / GAPS_A_SIDE;
        Self { panels, gap, room: ((longest_side - (panels - 1) * gap) / panels).max(UVec2::ONE) }
    }

    /// The floors are all of one size.
    pub fn arrange(&self, mut floors: Vec<Pixmap>) -> Pixmap {
        if floors.len() == 1 {
            return floors.remove(0);
        }
        let pitch = UVec2::new(floors[0].width(), floors[0].height()) + self.gap;
        let size = pitch * self.panels - self.gap;
        let mut sheet = Pixmap::new(size.x, size.y).expect("a map has at least one tile");
        sheet.fill(Color::from_rgba8(0x14, 0x10, 0x18, u8::MAX));
        let paint = PixmapPaint::default();
        for (index, floor) in (0..).zip(floors) {
            let corner =
                (UVec2::new(index % self.panels.x, index / self.panels.x) * pitch).as_ivec2();
            sheet.draw_pixmap(
                corner.x,
                corner.y,
                floor.as_ref(),
                &paint,
                Transform::identity(),
                None,
            );
        }
        sheet
    }
}
