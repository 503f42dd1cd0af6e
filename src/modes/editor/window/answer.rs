//! The way through the draft, and the solver's bookcases, drawn on its floor.

use bevy::prelude::*;

use super::draft::DraftStatus;
use crate::{
    art::stage,
    modes::editor::MODE,
    sim::Piece,
    window::{
        camera::MapCamera,
        game::Game,
        palette,
        screen::in_mode,
        sets::GameSystems,
        view::{MapSprite, SpritePool, Trail, trail_sprites},
    },
};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, show_answer.run_if(in_mode(MODE)).in_set(GameSystems::Draw));
}

fn show_answer(
    game: Res<Game>,
    status: Res<DraftStatus>,
    camera: Res<MapCamera>,
    mut pool: SpritePool<usize>,
) {
    let visible = camera.visible(game.view().grid().size());
    let trails = Vec::from_iter(
        status.answer.legs.iter().enumerate().map(|(leg, tiles)| Trail::new(leg, tiles)),
    );
    let ghosts = status.answer.bookcases.iter().filter(|&&it| visible.contains(it));
    let ghosts =
        ghosts.map(|&it| MapSprite::from(stage::piece(Piece::bookcase(it))).tinted(palette::GHOST));
    pool.show(
        trail_sprites(&trails, visible)
            .into_iter()
            .chain(ghosts)
            .filter(|_| camera.is_detailed())
            .enumerate(),
    );
}
