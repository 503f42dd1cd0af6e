//! A number in a bubble, over a desk or a door.

use bevy::prelude::*;

use crate::{
    art::{
        Mark,
        stage::{self, Depth},
    },
    window::{palette, view::MapSprite},
};

/// It turns red at `too_many`.
pub fn tally(count: usize, too_many: usize, centre: Vec2) -> impl Iterator<Item = MapSprite> {
    let tint = if count >= too_many { palette::TROUBLE } else { palette::NIGHT };
    let digits = stage::number(count, centre - Vec2::Y * 4.0, 1.4, Depth::Topmost);
    let bubble = MapSprite::mark(Mark::Bubble, centre, Depth::Overhead).tinted(tint);
    [bubble].into_iter().chain(digits.into_iter().map(MapSprite::from))
}
