//! Chooses how to draw each floor.

use bevy::math::UVec2;
use resvg::tiny_skia::Pixmap;

use super::{illustrated, layout::Layout, plain, subject::Picture};

/// Pixels a tile. Below the least, sprites are a blur and flat colours read better.
const LEAST_FOR_ART: u32 = 8;
const MOST: u32 = 64;
const THUMBNAIL: u32 = 200;

impl Picture<'_> {
    /// Every floor, in at most `longest_side` pixels each way.
    pub fn png(self, longest_side: u32) -> Vec<u8> {
        self.pixmap(longest_side).encode_png().expect("any pixmap can be encoded into memory")
    }

    /// The ground floor, about 200 pixels wide.
    pub fn thumbnail(self) -> Pixmap {
        let size = self.sim.grid().size();
        match size.width.max(size.height) as u32 {
            side @ ..=40 => {
                illustrated::draw(self, 0, (THUMBNAIL / side).clamp(LEAST_FOR_ART, MOST))
            }
            side => plain::draw(self, 0, (THUMBNAIL / side).max(1), side.div_ceil(2 * THUMBNAIL)),
        }
    }

    pub(super) fn pixmap(self, longest_side: u32) -> Pixmap {
        let grid = self.sim.grid();
        let layout = Layout::fitting(grid, longest_side);
        let tiles = UVec2::new(grid.size().width as u32, grid.size().height as u32);
        let block = ((tiles + layout.room - 1) / layout.room).max_element();
        let draw = |floor| match (layout.room / tiles).min_element() {
            0 => plain::draw(self, floor, 1, block),
            pixels @ ..LEAST_FOR_ART => plain::draw(self, floor, pixels, 1),
            pixels => illustrated::draw(self, floor, pixels.min(MOST)),
        };
        layout.arrange((0..grid.floors()).map(draw).collect())
    }
}
