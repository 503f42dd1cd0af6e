//! Papered walls, which are drawn over the plain ones in the tilemap.

use bevy::prelude::*;

use super::sprites::SpritePool;
use crate::{
    art::{
        Drawing,
        stage::{self, Depth, Staged},
        walls::Wall,
    },
    grid::{Tile, TileRect},
    window::{
        camera::MapCamera,
        game::{Game, RoomVersion},
        sets::GameSystems,
    },
};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, show_wallpaper.in_set(GameSystems::Draw));
}

fn show_wallpaper(
    game: Res<Game>,
    camera: Res<MapCamera>,
    mut pool: SpritePool<Tile>,
    mut shown_for: Local<Option<(RoomVersion, Option<TileRect>)>>,
) {
    let sim = game.view();
    let visible = camera.is_detailed().then(|| camera.visible(sim.grid().size()));
    if shown_for.replace((game.version(), visible)) != Some((game.version(), visible)) {
        let tiles =
            sim.info().finishes.keys().filter(|&&it| visible.is_some_and(|area| area.contains(it)));
        pool.show(tiles.filter_map(|&tile| {
            let wall = Wall::at(sim, tile).filter(|wall| wall.paper.is_some())?;
            Some((
                tile,
                Staged::new(Drawing::WallTile(wall), stage::centre_of(tile), Depth::Wallpaper)
                    .into(),
            ))
        }));
    }
}
