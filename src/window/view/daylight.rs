//! Shadows on the floor, and the sunlight that falls through windows.

use bevy::prelude::*;

use super::sprites::{MapSprite, SpritePool};
use crate::{
    art::daylight,
    grid::{Tile, TileRect},
    window::{
        camera::MapCamera,
        game::{Game, RoomVersion},
        sets::GameSystems,
    },
};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, (show_shadows, show_sunbeams).in_set(GameSystems::Draw));
}

type Shown = (RoomVersion, Option<TileRect>);

fn in_view(game: &Game, camera: &MapCamera) -> Shown {
    (game.version(), camera.is_detailed().then(|| camera.visible(game.view().grid().size())))
}

fn show_shadows(
    game: Res<Game>,
    camera: Res<MapCamera>,
    mut pool: SpritePool<Tile>,
    mut shown_for: Local<Option<Shown>>,
) {
    let view = in_view(&game, &camera);
    if shown_for.replace(view) != Some(view) {
        let tiles = view.1.into_iter().flat_map(TileRect::tiles);
        pool.show(tiles.filter_map(|it| Some((it, daylight::shadow(game.view(), it)?.into()))));
    }
}

fn show_sunbeams(
    game: Res<Game>,
    camera: Res<MapCamera>,
    mut pool: SpritePool<Tile>,
    mut shown_for: Local<Option<(Shown, u32)>>,
) {
    let (view, sun) = (in_view(&game, &camera), game.view().time_of_day().daylight());
    if shown_for.replace((view, sun)) == Some((view, sun)) {
        return;
    }
    // A window just off the screen may shine onto it.
    let near = view.1.filter(|_| sun > 0).map(|it| TileRect { min: it.min - 1, ..it });
    let tint = Color::WHITE.with_alpha(sun as f32 / 100.0);
    pool.show(near.into_iter().flat_map(TileRect::tiles).filter_map(|tile| {
        Some((tile, MapSprite::from(daylight::sunbeam(game.view(), tile)?).tinted(tint)))
    }));
}
