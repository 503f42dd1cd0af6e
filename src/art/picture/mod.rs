//! A whole map as a PNG file, drawn with no window and no GPU.

mod illustrated;
mod plain;
#[cfg(test)]
mod tests;

use resvg::tiny_skia::Pixmap;

use super::Ramp;
use crate::{
    grid::Tile,
    path::{Route, Scent},
    sim::State,
};

/// Pixels a tile. Below the least, sprites are a blur and flat colours read better.
const LEAST_FOR_ART: u32 = 8;
const MOST: u32 = 64;

#[derive(Clone, Copy)]
pub struct Picture<'a> {
    pub state: State<'a>,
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
    pub fn of(state: State<'a>) -> Self {
        Self { state, route: None, scent: None }
    }

    /// At most `longest_side` pixels each way.
    pub fn png(self, longest_side: u32) -> Vec<u8> {
        self.pixmap(longest_side).encode_png().expect("any pixmap can be encoded into memory")
    }

    fn pixmap(self, longest_side: u32) -> Pixmap {
        let size = self.state.grid().size();
        let tiles = size.width.max(size.height) as u32;
        match longest_side / tiles {
            0 => plain::draw(self, 1, tiles.div_ceil(longest_side.max(1))),
            pixels @ ..LEAST_FOR_ART => plain::draw(self, pixels, 1),
            pixels => illustrated::draw(self, pixels.min(MOST)),
        }
    }

    fn tint(self, tile: Tile) -> Option<Tint> {
        let (grid, (scent, ramp)) = (self.state.grid(), self.scent?);
        match scent.steps(grid, tile) {
            Some(steps) => {
                let colour = ramp.colour(steps as f32 / scent.farthest().max(1) as f32);
                Some(Tint::Reached { steps, colour })
            }
            None => grid.is_walkable(tile).then_some(Tint::Unreachable),
        }
    }
}
