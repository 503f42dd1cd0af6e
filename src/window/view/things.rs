//! Furniture, markers, and the items that lie about.

use bevy::prelude::*;

use super::shown::Troupe;
use crate::{
    art::stage,
    grid::Tile,
    sim::{ItemId, Layer, Piece},
    window::{
        Frame,
        lens::{Lens, Sight},
        session::{Edition, Game},
    },
};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, (show_furniture, show_markers, show_items).in_set(Frame::Stage));
}

pub(super) fn show_furniture(
    game: Res<Game>,
    lens: Res<Lens>,
    mut troupe: Troupe<Piece>,
    mut shown_for: Local<Option<(Edition, Option<Sight>)>>,
) {
    let sim = game.view();
    let sight = lens.is_detailed().then(|| lens.sight(sim.grid().size()));
    if shown_for.replace((game.edition(), sight)) != Some((game.edition(), sight)) {
        let tiles = sight.into_iter().flat_map(Sight::tiles);
        let pieces = tiles
            .flat_map(|tile| [Layer::Flat, Layer::Standing].map(|layer| sim.piece_in(tile, layer)));
        troupe.show(pieces.flatten().map(|piece| (piece, stage::piece(piece).into())));
    }
}

fn show_markers(game: Res<Game>, lens: Res<Lens>, mut troupe: Troupe<(Tile, usize)>) {
    let sim = game.view();
    let sight = lens.sight(sim.grid().size());
    let seen = sim.markers().filter(|&(tile, _)| sight.contains(tile)).take(most_seen(&lens));
    troupe.show(seen.flat_map(|(tile, marker)| {
        let parts = stage::marker(marker, tile).into_iter().enumerate();
        parts.map(move |(part, staged)| ((tile, part), staged.into()))
    }));
}

/// From far away a few items are landmarks, and thousands would only be a smear.
fn most_seen(lens: &Lens) -> usize {
    if lens.is_detailed() { usize::MAX } else { 2000 }
}

fn show_items(game: Res<Game>, lens: Res<Lens>, mut troupe: Troupe<ItemId>) {
    let sim = game.view();
    let sight = lens.sight(sim.grid().size());
    let tiles = sim
        .piles()
        .map(|(tile, _)| tile)
        .filter(|&tile| sight.contains(tile))
        .take(most_seen(&lens));
    troupe.show(
        tiles.flat_map(|tile| stage::pile(sim, tile)).map(|(item, staged)| (item, staged.into())),
    );
}
