//! The picture of a map too large for sprites: a flat colour a tile.

use resvg::tiny_skia::{ColorU8, Pixmap};

use super::subject::{Picture, Tint};
use crate::{
    art::{
        ModeArt,
        far::{self, Colour},
    },
    grid::{Size, Tile},
    registry::Registered,
};

/// Darker than any colour of a ramp.
const SOLID_IN_SCENT: Colour = [0x14, 0x10, 0x18];
const ROUTE: Colour = [0xe0, 0x1e, 0x37];
const ROUTE_IN_SCENT: Colour = [0xff, 0xff, 0xff];

/// Each square of `block` tiles each way becomes a square of `side` pixels.
pub fn draw(picture: Picture, floor: i32, side: u32, block: u32) -> Pixmap {
    let (sim, size) = (picture.sim, picture.sim.grid().size());
    let [columns, rows] = [size.width, size.height].map(|tiles| (tiles as u32).div_ceil(block));
    let pixmap = Pixmap::new(columns * side, rows * side).expect("a map has at least one tile");
    let mut canvas = Canvas { pixmap, floor, side, block };
    for square in Size::new(columns as i32, rows as i32).tiles() {
        let corner = Tile::new(square.x * block as i32, square.y * block as i32).on_floor(floor);
        canvas.fill(corner, 0, average(picture, corner, block));
    }

    for (tile, colour) in ModeArt::all().flat_map(|art| (art.dots)(sim)) {
        canvas.fill(tile, 0, colour);
    }
    let route_colour = if picture.scent.is_some() { ROUTE_IN_SCENT } else { ROUTE };
    for &tile in picture.route.iter().flat_map(|route| route.tiles()) {
        canvas.fill(tile, 0, route_colour);
    }
    // Enlarged, or they would be lost among millions of pixels.
    let margin = columns.max(rows) * side / 400;
    sim.piles().for_each(|(tile, _)| canvas.fill(tile, margin, far::ITEM));
    sim.residents().for_each(|resident| canvas.fill(resident.tile, margin, far::CHARACTER));
    canvas.pixmap
}

/// Picking one tile of each block would show a maze as all wall or all floor.
fn average(picture: Picture, corner: Tile, block: u32) -> Colour {
    let mut sums = [0; 3];
    for offset in Size::new(block as i32, block as i32).tiles() {
        let colour = colour_of(picture, corner.shifted(offset.x, offset.y));
        sums = [0, 1, 2].map(|channel| sums[channel] + u32::from(colour[channel]));
    }
    sums.map(|sum| (sum / (block * block)) as u8)
}

fn colour_of(picture: Picture, tile: Tile) -> Colour {
    match picture.tint(tile) {
        Some(Tint::Reached { colour, .. }) => colour,
        Some(Tint::Unreachable) => far::hatch(tile),
        None if picture.scent.is_some() => SOLID_IN_SCENT,
        None => far::ground(picture.sim.grid().flags(tile)),
    }
}

struct Canvas {
    pixmap: Pixmap,
    floor: i32,
    side: u32,
    block: u32,
}

impl Canvas {
    /// Colours the square that holds `tile`, and `margin` pixels around it, if it is on this floor.
    fn fill(&mut self, tile: Tile, margin: u32, [red, green, blue]: Colour) {
        if tile.floor != self.floor {
            return;
        }
        let span = |position: i32, limit: u32| {
            let first = position as u32 / self.block * self.side;
            first.saturating_sub(margin) as usize..(first + self.side + margin).min(limit) as usize
        };
        let width = self.pixmap.width();
        let (columns, rows) = (span(tile.x, width), span(tile.y, self.pixmap.height()));
        let pixel = ColorU8::from_rgba(red, green, blue, u8::MAX).premultiply();
        for row in rows {
            self.pixmap.pixels_mut()[row * width as usize..][columns.clone()].fill(pixel);
        }
    }
}
