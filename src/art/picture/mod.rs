//! A whole map as a PNG file, drawn with no window and no GPU.

mod illustrated;
mod layout;
mod plain;
#[cfg(test)]
mod tests;

use bevy::math::UVec2;
use resvg::tiny_skia::Pixmap;

use self::layout::Layout;
use super::Ramp;
use crate::{
    grid::Tile,
    path::{Route, Scent},
    sim::SimView,
};

/// Pixels a tile. Below the least, sprites are a blur and flat colours read better.
const LEAST_FOR_ART: u32 = 8;
const MOST: u32 = 64;

#[derive(Clone, Copy)]
pub struct Picture<'a> {
    pub sim: SimView<'a>,
    pub route: Option<&'a Route>,
    /// Spread over the state's grid.
    pub scent: Option<(&'a Scent, Ramp)>,
}

/// What the scent makes of a tile.
enum Tint {
    Reached { steps: u32, colour: [u8; 3] },
    Unreachable,
}

impl<'a> Picture<'a> {
    /// The room alone.
    pub fn of(sim: SimView<'a>) -> Self {
        Self { sim, route: None, scent: None }
    }

    /// Every floor, in at most `longest_side` pixels each way.
    pub fn png(self, longest_side: u32) -> Vec<u8> {
        self.pixmap(longest_side).encode_png().expect("any pixmap can be encoded into memory")
    }

    fn pixmap(self, longest_side: u32) -> Pixmap {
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

    fn tint(self, tile: Tile) -> Option<Tint> {
        let (grid, (scent, ramp)) = (self.sim.grid(), self.scent?);
        match scent.steps(grid, tile) {
            Some(steps) => {
                let colour = ramp.colour(steps as f32 / scent.farthest().max(1) as f32);
                Some(Tint::Reached { steps, colour })
            }
            None => grid.is_walkable(tile).then_some(Tint::Unreachable),
        }
    }
}
