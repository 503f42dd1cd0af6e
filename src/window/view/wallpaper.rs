//! Papered walls, which are drawn over the plain ones in the tilemap.

use bevy::prelude::*;

use super::{in_view::InView, sprites::SpritePool};
use crate::{
    art::{
        Drawing,
        stage::{self, Depth, Staged},
        walls::Wall,
    },
    grid::Tile,
    window::sets::GameSystems,
};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, show_wallpaper.in_set(GameSystems::Draw));
}

fn show_wallpaper(mut view: InView, mut pool: SpritePool<Tile>) {
    if view.has_changed() {
        let (sim, visible) = (view.game.view(), view.area());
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
