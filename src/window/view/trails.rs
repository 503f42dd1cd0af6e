//! Routes of several legs as ribbons, which run side by side wherever they share a step.

use std::collections::{BTreeMap, HashMap};

use bevy::prelude::*;

use super::sprites::MapSprite;
use crate::{
    art::{
        Drawing, Mark,
        stage::{self, Depth, Staged},
    },
    grid::{Tile, TileRect},
    window::palette,
};

/// In art units: of a lane, and of all the lanes of one step together.
const LANE: f32 = 11.0;
const ROAD: f32 = 38.0;
/// Shorter than the drawing, so that they overlap.
const DASH: f32 = 13.0;
/// Of the steps in sight. A walk may have millions.
const MOST_STEPS: usize = 3_000;

pub struct Trail<'a> {
    pub tiles: &'a [Tile],
    /// Its place among the legs, which gives its colour and its bead.
    pub leg: usize,
    /// For each step, if any is.
    pub boosted: &'a [bool],
}

impl<'a> Trail<'a> {
    pub fn new(leg: usize, tiles: &'a [Tile]) -> Self {
        Self { tiles, leg, boosted: &[] }
    }

    /// There are five colours to the beads' six shapes, so 30 legs differ.
    pub fn look_of(leg: usize) -> (Drawing, Color) {
        (Drawing::Bead(leg as u8), palette::LEGS[leg % palette::LEGS.len()])
    }
}

pub fn trail_sprites(trails: &[Trail], visible: TileRect) -> Vec<MapSprite> {
    let is_seen = |step: &[Tile; 2]| step.iter().all(|&it| visible.grown(1).contains(it));
    let lanes = lanes_of(trails, is_seen);
    let mut sprites = Vec::new();
    for (trail, lanes) in trails.iter().zip(&lanes) {
        let (bead, tint) = Trail::look_of(trail.leg);
        for (&nth, &(_, width)) in lanes {
            let corner = |tile: usize| {
                let [before, after] =
                    [tile.wrapping_sub(1), tile].map(|step| lanes.get(&step).map(|it| it.0));
                stage::centre_of(trail.tiles[tile]) + meeting(before, after)
            };
            let (from, to) = (corner(nth), corner(nth + 1));
            let along = |drawing, share: f32, scale, depth| {
                let staged = Staged { drawing, centre: from.lerp(to, share), scale, depth };
                MapSprite { staged, tint, turn: -(to - from).to_angle() }
            };
            let dashes = (from.distance(to) / DASH).ceil().max(1.0);
            sprites.extend((0..dashes as u8).map(|it| {
                along(Drawing::Mark(Mark::Dash), (f32::from(it) + 0.5) / dashes, 1.0, Depth::Tint)
            }));
            let scale = if width < LANE { 0.7 } else { 1.0 };
            sprites.push(match nth % 4 {
                1 | 3 if trail.boosted.get(nth) == Some(&true) => {
                    MapSprite::mark(Mark::Bolt, from.midpoint(to), Depth::Marking)
                }
                3 => along(bead, 0.5, scale, Depth::Marking),
                _ => along(Drawing::Mark(Mark::Arrow), 0.5, scale, Depth::Marking),
            });
        }
    }
    sprites
}

/// For each trail and each of its steps in sight: how far it is moved aside, and its lane's width.
fn lanes_of(
    trails: &[Trail],
    is_seen: impl Fn(&[Tile; 2]) -> bool,
) -> Vec<BTreeMap<usize, (Vec2, f32)>> {
    let steps = trails.iter().enumerate().flat_map(|(trail, it)| {
        it.tiles.array_windows().enumerate().map(move |(nth, step)| (trail, nth, step))
    });
    let mut passes = HashMap::<[Tile; 2], Vec<(usize, usize)>>::new();
    for (trail, nth, &[from, to]) in steps.filter(|(.., step)| is_seen(step)).take(MOST_STEPS) {
        passes.entry([from.min(to), from.max(to)]).or_default().push((trail, nth));
    }
    let mut lanes = vec![BTreeMap::new(); trails.len()];
    for ([first, last], passes) in passes {
        // Down or to the right, so that lanes keep their order round a corner.
        let aside = (stage::centre_of(last) - stage::centre_of(first)).normalize_or_zero().perp();
        let aside = if aside.x + 1.1 * aside.y < 0.0 { -aside } else { aside };
        let (count, width) = (passes.len() as f32, LANE.min(ROAD / passes.len() as f32));
        for (lane, (trail, nth)) in passes.into_iter().enumerate() {
            lanes[trail].insert(nth, (aside * width * (lane as f32 - (count - 1.0) / 2.0), width));
        }
    }
    lanes
}

/// Where the lanes of two steps meet, from the middle of the tile between them.
fn meeting(before: Option<Vec2>, after: Option<Vec2>) -> Vec2 {
    match (before, after) {
        (Some(before), Some(after)) if before.dot(after).abs() < 0.01 => before + after,
        (Some(before), Some(after)) => before.midpoint(after),
        _ => before.or(after).unwrap_or_default(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn legs_that_share_a_step_either_way_get_lanes_of_their_own_and_a_lone_one_the_middle() {
        let [a, b, c] = [0, 1, 2].map(|x| Tile::new(x, 0));
        let (out, back) = ([a, b, c], [c, b]);
        let lanes = lanes_of(&[Trail::new(0, &out), Trail::new(1, &back)], |_| true);
        assert_eq!(lanes[0][&0].0, Vec2::ZERO);
        assert_eq!(lanes[0][&1].0.distance(lanes[1][&0].0), LANE);
    }
}
