//! A row of stars, some of them still to be earned.

use bevy::prelude::*;

use crate::{
    art::Icon,
    window::ui::{Widget, icon, row},
};

const UNEARNED: Color = Color::srgba(0.3, 0.3, 0.4, 0.3);

pub fn stars(earned: usize, all: usize, side: f32) -> Widget {
    row((0..all)
        .map(|it| icon(Icon::Star, side).tinted(if it < earned { Color::WHITE } else { UNEARNED })))
    .gap(2.0)
}
