//! One-way signs again, faintly, so that they show through the crowd that stands on them.

use bevy::prelude::*;

use super::places::Places;
use crate::{
    art::stage::{self, Depth, Staged},
    modes::rush_hour::mode::MODE,
    window::{
        game::Game,
        palette,
        screen::in_mode,
        sets::GameSystems,
        view::{MapSprite, SpritePool},
    },
};

pub fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        show_arrows
            .run_if(in_mode(MODE).and_then(resource_changed::<Places>))
            .in_set(GameSystems::Draw),
    );
}

fn show_arrows(game: Res<Game>, places: Res<Places>, mut pool: SpritePool<usize>) {
    let sim = game.view();
    let signs =
        places.signs.keys().filter_map(|&tile| sim.top_piece(tile)).filter(|it| it.kind.walkable);
    let faint = |sign| {
        MapSprite::from(Staged { depth: Depth::Overhead, ..stage::placed(sim.grid(), sign) })
            .tinted(palette::GHOST)
    };
    pool.show(signs.map(faint).enumerate());
}
