//! Where each drawing stands on the map, and what it is in front of. Every floor has the same
//! coordinates, so whoever draws picks one, and a step on the stairs stays in place.

use std::collections::HashMap;

use bevy::math::Vec2;

pub use super::markers::marker;
use super::{Drawing, Mark, Pose, Stance, TILE, pastimes};
use crate::{
    catalogue::Look,
    grid::Tile,
    sim::{Design, Facing, ItemId, Layer, Pastime, Piece, Resident, SimView, Student},
};

/// How far above the middle of its tiles a character or a piece has the middle of its drawing.
pub const HEADROOM: f32 = 12.0;
const DIGIT_SPACING: f32 = 7.5;
/// From the middle of a tile.
const FIRST_DIGIT: Vec2 = Vec2::new(-16.0, -14.0);
/// How long it takes to slip from beside a seat onto it.
const SETTLING_TICKS: f32 = 8.0;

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
    Rug,
    /// Colours laid over the floor, such as the scent.
    Tint,
    /// Routes, rings and shadows.
    Marking,
    /// By the row, in tiles, on which it stands.
    Upright(f32),
    /// A crowd seen from far away, where rows no longer show: bodies, then what they carry.
    Throng(usize),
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

pub fn piece(piece: Piece) -> Staged {
    let last = piece.at.shifted(piece.size().width - 1, piece.size().height - 1);
    let centre = centre_of(piece.at).midpoint(centre_of(last)) - Vec2::Y * HEADROOM;
    let depth = if piece.kind.walkable { Depth::Rug } else { Depth::Upright(last.y as f32) };
    Staged::new(Drawing::of_piece(piece), centre, depth)
}

/// The top few items on a tile, fanned out so that each can be seen and pointed at.
pub fn pile(sim: SimView<'_>, tile: Tile) -> impl Iterator<Item = (ItemId, Staged)> {
    let items = sim.items_on(tile);
    let shown = &items[items.len().saturating_sub(3)..];
    let (lift, row) = match sim.piece_in(tile, Layer::Standing) {
        Some(under) => (under.kind.top, (under.at.y + under.size().height - 1) as f32 + 0.1),
        None => (0.0, tile.y as f32 - 0.4),
    };
    shown.iter().enumerate().map(move |(index, &item)| {
        let across = index as f32 * 16.0 - (shown.len() - 1) as f32 * 8.0;
        let centre = centre_of(tile) + Vec2::new(across, -lift);
        (
            item,
            Staged::new(
                Drawing::Item(sim.item(item).design),
                centre,
                Depth::Upright(row + index as f32 * 0.02),
            ),
        )
    })
}

/// The middle of the ground that someone covers, `lead` of a tick past the simulation.
pub fn footing(resident: Resident, lead: f32) -> Vec2 {
    let from = centre_of(resident.tile);
    if let Some(seat) = resident.pastime().and_then(Pastime::seat) {
        let settled = (resident.pastime_ticks() as f32 + lead) / SETTLING_TICKS;
        return from.lerp(pastimes::seat_centre(seat), settled.min(1.0));
    }
    resident.walker().step.map_or(from, |step| from.lerp(centre_of(step.to), step.progress(lead)))
}

fn pose(resident: Resident) -> Pose {
    let walker = resident.walker();
    // A step is half of the four-frame cycle.
    let first_frame = (walker.steps % 2 * 2) as u8;
    let stance = match walker.step {
        Some(step) => Stance::Walk(first_frame + u8::from(step.elapsed * 2 >= step.ticks)),
        None if resident.is_handling() => Stance::Reach,
        None if resident.is_between_steps() => Stance::Walk(first_frame),
        None => Stance::Stand,
    };
    Pose::new(walker.facing, stance)
}

fn row_of(footing: Vec2) -> f32 {
    footing.y / TILE - 0.5 + 0.2
}

/// A shadow, and whoever casts it.
pub fn body(look: Look, pose: Pose, footing: Vec2) -> [Staged; 2] {
    let (centre, depth) = (footing - Vec2::Y * HEADROOM, Depth::Upright(row_of(footing)));
    [
        Staged::new(Drawing::Mark(Mark::Shadow), footing, Depth::Marking),
        Staged::new(Drawing::Figure(look, pose), centre, depth),
    ]
}

/// A character's shadow, body and load, in that order, and then any sign of a pastime.
pub fn figure(sim: SimView, resident: Resident, footing: Vec2) -> Vec<Staged> {
    if let Some(pastime) = resident.pastime() {
        return pastimes::figure(sim, resident, pastime, footing);
    }
    let pose = pose(resident);
    let row = row_of(footing);
    let mut parts = body(resident.character().look, pose, footing).to_vec();
    parts.extend(load(sim, resident.carrying().iter().copied(), pose.facing, footing, row));
    if resident.is_captive() {
        let cage = Drawing::Mark(Mark::Cage);
        parts.push(Staged::new(cage, footing - Vec2::Y * HEADROOM, Depth::Upright(row + 0.05)));
    }
    parts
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

fn held(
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

/// Everyone's footing. Those who stand on one spot are fanned out, so that each can be seen.
pub fn crowd<'w>(
    residents: impl Iterator<Item = Resident<'w>>,
    lead: f32,
) -> impl Iterator<Item = (Resident<'w>, Vec2)> {
    const FAN: [Vec2; 5] = [
        Vec2::ZERO,
        Vec2::new(-20.0, 4.0),
        Vec2::new(20.0, 4.0),
        Vec2::new(-10.0, -8.0),
        Vec2::new(10.0, -8.0),
    ];
    let mut standing = HashMap::<_, usize>::new();
    residents.map(move |resident| {
        let footing = footing(resident, lead);
        if resident.walker().step.is_some() || resident.is_between_steps() {
            return (resident, footing);
        }
        let before = standing
            .entry((resident.tile.floor, footing.as_ivec2()))
            .and_modify(|count| *count += 1)
            .or_default();
        (resident, footing + FAN[*before % FAN.len()])
    })
}

/// Like [`footing`]. Each keeps to a spot of their own on every tile, so that a crowd looks like one.
pub fn student_footing(student: &Student, lead: f32) -> Vec2 {
    let spot = Vec2::new(f32::from(student.spot % 16), f32::from(student.spot / 16));
    let along = student.step.map_or(0.0, |step| step.progress(lead));
    centre_of(student.tile).lerp(centre_of(student.next_tile()), along) + (spot - 7.5) * 2.4
}

/// The body, and then the book if they carry one.
pub fn student(student: &Student, footing: Vec2) -> impl Iterator<Item = Staged> + use<> {
    let stance = match student.step {
        Some(step) if step.to == student.tile => Stance::Reach,
        Some(step) => Stance::Walk((step.progress(0.0) * 4.0) as u8),
        None => Stance::Stand,
    };
    let (pose, row) = (Pose::new(student.facing, stance), row_of(footing));
    let body = Drawing::Figure(student.look, pose);
    let body = Staged::new(body, footing - Vec2::Y * HEADROOM, Depth::Upright(row));
    [body].into_iter().chain(held(student.book().into_iter(), pose.facing, footing, row))
}
