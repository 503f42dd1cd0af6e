//! Furniture, and the items that lie about.

use bevy::prelude::*;

use super::{in_view::InView, sprites::SpritePool};
use crate::{
    art::stage,
    grid::TileRect,
    sim::{ItemId, Layer, Piece},
    window::{camera::MapCamera, game::Game, sets::GameSystems},
};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, (show_furniture, show_items).in_set(GameSystems::Draw));
}

pub fn show_furniture(mut view: InView, mut pool: SpritePool<Piece>) {
    if view.has_changed() {
        let (sim, visible) = (view.game.view(), view.area());
        let tiles = visible.into_iter().flat_map(TileRect::tiles);
        let pieces = tiles
            .flat_map(|tile| [Layer::Flat, Layer::Standing].map(|layer| sim.piece_in(tile, layer)));
        pool.show(pieces.flatten().map(|piece| (piece, stage::placed(sim.grid(), piece).into())));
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
