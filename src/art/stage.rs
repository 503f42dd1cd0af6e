//! Where each drawing stands on the map, and what it is in front of. Every floor has the same
//! coordinates, so whoever draws picks one, and a step on the stairs stays in place.

use bevy::math::Vec2;

use super::{Appearance, Drawing, Mark, Pose, TILE, bookcases::Bookcase, drawing::variant_of};
use crate::{
    catalogue::FurnitureKind,
    grid::{Flags, Grid, Tile},
    sim::{Design, Facing, ItemId, Layer, Piece, SimView},
};

/// How far above the middle of its tiles a character or a piece has the middle of its drawing.
pub const HEADROOM: f32 = 12.0;
/// Of the items on one tile.
pub const MOST_SIDE_BY_SIDE: usize = 3;
const DIGIT_SPACING: f32 = 7.5;
/// From the middle of a tile.
const FIRST_DIGIT: Vec2 = Vec2::new(-16.0, -14.0);

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Staged {
    pub drawing: Drawing,
    pub centre: Vec2,
    pub scale: f32,
    pub depth: Depth,
}

/// Later depths are drawn over earlier ones.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
pub enum Depth {
    /// The grounds, which lie beneath the map.
    Lawn,
    Paving,
    /// By row.
    Garden(i32),
    Wallpaper,
    Rug,
    /// Sunlight, and the shadows of walls and bookcases.
    Light,
    /// Colours laid over the floor, such as the scent.
    Tint,
    /// Routes, rings and shadows.
    Marking,
    /// By the row, in tiles, on which it stands.
    Upright(f32),
    /// A crowd seen from far away, as one picture.
    Crowd,
    Overhead,
    /// What is inside a bubble.
    Topmost,
}

impl Staged {
    pub fn new(drawing: Drawing, centre: Vec2, depth: Depth) -> Self {
        Self { drawing, centre, scale: 1.0, depth }
    }
}

pub fn centre_of(tile: Tile) -> Vec2 {
    (Vec2::new(tile.x as f32, tile.y as f32) + 0.5) * TILE
}

/// On the ground floor.
pub fn tile_at(point: Vec2) -> Tile {
    let tile = (point / TILE).floor();
    Tile::new(tile.x as i32, tile.y as i32)
}

/// The digits of a number, side by side around `centre`.
pub fn number(number: usize, centre: Vec2, scale: f32, depth: Depth) -> Vec<Staged> {
    let digits = number.to_string();
    let middle = (digits.len() - 1) as f32 / 2.0;
    let staged = digits.bytes().enumerate().map(|(place, digit)| {
        let centre = centre + Vec2::X * (place as f32 - middle) * DIGIT_SPACING * scale;
        Staged { drawing: Drawing::Digit(digit - b'0'), centre, scale, depth }
    });
    staged.collect()
}

/// A tile's own number, in its top left corner, which a bookcase in front does not hide.
pub fn corner_number(value: u32, tile: Tile) -> Vec<Staged> {
    let digits = (value.checked_ilog10().unwrap_or(0) + 1) as f32;
    let scale = (4.0 / digits).min(1.25);
    let to_middle = Vec2::X * (digits - 1.0) / 2.0 * DIGIT_SPACING * scale;
    number(value as usize, centre_of(tile) + FIRST_DIGIT + to_middle, scale, Depth::Marking)
}

/// By itself, as in a preview.
pub fn piece(piece: Piece) -> Staged {
    let last = piece.at.shifted(piece.size().width - 1, piece.size().height - 1);
    let centre = centre_of(piece.at).midpoint(centre_of(last)) - Vec2::Y * HEADROOM;
    let depth = if piece.kind.walkable { Depth::Rug } else { Depth::Upright(last.y as f32) };
    Staged::new(Drawing::of_piece(piece), centre, depth)
}

/// As it stands on the map, where a bookcase joins its neighbours.
pub fn placed(grid: &Grid, placed: Piece) -> Staged {
    if placed.kind != FurnitureKind::bookcase() {
        return piece(placed);
    }
    let drawing = Drawing::Bookcase(Bookcase::at(grid, placed.at, variant_of(placed)));
    let centre = centre_of(placed.at) - Vec2::Y * TILE / 2.0;
    Staged::new(drawing, centre, Depth::Upright(placed.at.y as f32))
}

/// The top few items on a tile, fanned out so that each can be seen and pointed at.
pub fn pile(sim: SimView<'_>, tile: Tile) -> impl Iterator<Item = (ItemId, Staged)> {
    // Stock stands in a bookcase and not on it, and its mode draws that.
    let is_bookcase = sim.grid().flags(tile).contains(Flags::BOOKCASE);
    let on_top =
        sim.items_on(tile).iter().filter(|&&it| !(is_bookcase && sim.item(it).design.kind.stock));
    let mut shown = Vec::from_iter(on_top.rev().take(MOST_SIDE_BY_SIDE).copied());
    shown.reverse();
    let designs = shown.iter().map(|&item| sim.item(item).design).collect();
    shown.into_iter().zip(side_by_side(sim.piece_in(tile, Layer::Standing), tile, designs))
}

/// Items on a tile, and on top of the piece that is `under` them.
pub fn side_by_side(
    under: Option<Piece>,
    tile: Tile,
    items: Vec<Design>,
) -> impl Iterator<Item = Staged> {
    let last = items.len().saturating_sub(1);
    let (lift, row) = match under {
        Some(under) => (under.kind.top, (under.at.y + under.size().height - 1) as f32 + 0.1),
        None => (0.0, tile.y as f32 - 0.4),
    };
    items.into_iter().enumerate().map(move |(index, design)| {
        let across = index as f32 * 16.0 - last as f32 * 8.0;
        let centre = centre_of(tile) + Vec2::new(across, -lift);
        Staged::new(Drawing::Item(design), centre, Depth::Upright(row + index as f32 * 0.02))
    })
}

pub fn row_of(footing: Vec2) -> f32 {
    footing.y / TILE - 0.5 + 0.2
}

/// A shadow, and whoever casts it.
pub fn body(who: impl Into<Appearance>, pose: Pose, footing: Vec2) -> [Staged; 2] {
    let (centre, depth) = (footing - Vec2::Y * HEADROOM, Depth::Upright(row_of(footing)));
    [
        Staged::new(Drawing::Mark(Mark::Shadow), footing, Depth::Marking),
        Staged::new(Drawing::Figure(who.into(), pose), centre, depth),
    ]
}

/// Items stacked in one hand.
pub(super) fn load(
    sim: SimView,
    items: impl Iterator<Item = ItemId>,
    facing: Facing,
    footing: Vec2,
    row: f32,
) -> impl Iterator<Item = Staged> {
    held(items.map(move |item| sim.item(item).design), facing, footing, row)
}

pub fn held(
    designs: impl Iterator<Item = Design>,
    facing: Facing,
    footing: Vec2,
    row: f32,
) -> impl Iterator<Item = Staged> {
    let (hands, nearness) = match facing {
        Facing::South => (Vec2::new(15.0, 5.0), 0.01),
        Facing::East => (Vec2::new(16.0, 1.0), 0.01),
        Facing::West => (Vec2::new(-16.0, 1.0), 0.01),
        Facing::North => (Vec2::new(-18.0, -2.0), -0.05),
    };
    designs.enumerate().map(move |(index, design)| Staged {
        drawing: Drawing::Item(design),
        centre: footing + hands - Vec2::Y * 11.0 * index as f32,
        scale: 0.75,
        depth: Depth::Upright(row + nearness + index as f32 * 0.01),
    })
}
