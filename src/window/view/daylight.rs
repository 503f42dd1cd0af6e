//! Shadows on the floor, and the sunlight that falls through windows.

use bevy::prelude::*;

use super::{
    in_view::InView,
    sprites::{MapSprite, SpritePool},
};
use crate::{
    art::daylight,
    grid::{Tile, TileRect},
    window::sets::GameSystems,
};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, (show_shadows, show_sunbeams).in_set(GameSystems::Draw));
}

fn show_shadows(mut view: InView, mut pool: SpritePool<Tile>) {
    if view.has_changed() {
        let tiles = view.area().into_iter().flat_map(TileRect::tiles);
        pool.show(
            tiles.filter_map(|it| Some((it, daylight::shadow(view.game.view(), it)?.into()))),
        );
    }
}

fn show_sunbeams(mut view: InView, mut pool: SpritePool<Tile>, mut last_sun: Local<u32>) {
    let sun = view.game.view().time_of_day().daylight();
    if !view.has_changed() & (std::mem::replace(&mut *last_sun, sun) == sun) {
        return;
    }
    // A window just off the screen may shine onto it.
    let near = view.area().filter(|_| sun > 0).map(|it| TileRect { min: it.min - 1, ..it });
    let tint = Color::WHITE.with_alpha(sun as f32 / 100.0);
    pool.show(near.into_iter().flat_map(TileRect::tiles).filter_map(|tile| {
        Some((tile, MapSprite::from(daylight::sunbeam(view.game.view(), tile)?).tinted(tint)))
    }));
}
