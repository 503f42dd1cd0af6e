//! The books on bookcases that are joined to a stack, or that a click would join to one.

use bevy::prelude::*;

use super::{places::Places, stock::is_game};
use crate::{
    art::stage::{self, Depth, Staged},
    modes::rush_hour::{art::stage_copies, mode::MODE, round::Round},
    window::{
        game::Game,
        screen::in_mode,
        sets::GameSystems,
        view::{EditPreview, SpritePool},
    },
};

pub fn plugin(app: &mut App) {
    let systems = (show_copies.run_if(resource_changed::<Places>), show_preview);
    app.add_systems(
        Update,
        systems.run_if(in_mode(MODE).and_then(is_game)).in_set(GameSystems::Draw),
    );
}

fn show_copies(game: Res<Game>, places: Res<Places>, mut pool: SpritePool<usize>) {
    pool.show(stage_copies(game.view(), &places).into_iter().map(Into::into).enumerate());
}

fn show_preview(
    game: Res<Game>,
    places: Res<Places>,
    preview: Res<EditPreview>,
    mut pool: SpritePool<usize>,
) {
    let is_new = |tile| Round::of(game.view()).is_some_and(|it| !it.built_in.contains(&tile));
    let bookcase =
        preview.0.iter().filter_map(|it| it.piece()).filter(|it| it.is_bookcase() && is_new(it.at));
    let books = bookcase
        .flat_map(|it| stage::side_by_side(Some(it), it.at, places.books_beside(it.at).collect()));
    pool.show(books.map(|it| Staged { depth: Depth::Topmost, ..it }.into()).enumerate());
}
