//! Furniture, and the items that lie about.

use std::collections::HashMap;

use bevy::prelude::*;

use super::{in_view::InView, sprites::SpritePool};
use crate::{
    art::{
        TILE,
        stage::{self, Depth},
    },
    grid::{Tile, TileRect},
    sim::{ItemId, Layer, Piece},
    window::{
        camera::MapCamera, game::Game, scoped::ScopedResources, screen::AnyRoom, sets::GameSystems,
    },
};

pub fn plugin(app: &mut App) {
    app.reset_on_exit::<Nudged>(AnyRoom)
        .add_systems(Update, (show_furniture, show_items).in_set(GameSystems::Draw));
}

/// How far from its place a mode has the solid piece on each of these tiles drawn.
#[derive(Resource, Default, PartialEq)]
pub struct Nudged(pub HashMap<Tile, Vec2>);

pub fn show_furniture(mut view: InView, nudged: Res<Nudged>, mut pool: SpritePool<Piece>) {
    if view.has_changed() || nudged.is_changed() {
        let (sim, visible) = (view.game.view(), view.area());
        let tiles = visible.into_iter().flat_map(TileRect::tiles);
        let pieces = tiles
            .flat_map(|tile| [Layer::Flat, Layer::Standing].map(|layer| sim.piece_in(tile, layer)));
        pool.show(pieces.flatten().map(|piece| {
            let mut staged = stage::placed(sim.grid(), piece);
            if let (Depth::Upright(row), Some(&nudge)) =
                (&mut staged.depth, nudged.0.get(&piece.at))
            {
                (staged.centre, *row) = (staged.centre + nudge, *row + nudge.y / TILE);
            }
            (piece, staged.into())
        }));
    }
}

/// From far away a few items are landmarks, and thousands would only be a smear.
pub fn most_seen(camera: &MapCamera) -> usize {
    if camera.is_detailed() { usize::MAX } else { 2000 }
}

fn show_items(game: Res<Game>, camera: Res<MapCamera>, mut pool: SpritePool<ItemId>) {
    let sim = game.view();
    let visible = camera.visible(sim.grid().size());
    let tiles = sim
        .piles()
        .map(|(tile, _)| tile)
        .filter(|&tile| visible.contains(tile))
        .take(most_seen(&camera));
    pool.show(
        tiles.flat_map(|tile| stage::pile(sim, tile)).map(|(item, staged)| (item, staged.into())),
    );
}
