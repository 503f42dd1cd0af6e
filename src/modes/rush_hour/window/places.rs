//! The layout of the library in play, read again after each edit.

use bevy::prelude::*;

use crate::{
    modes::rush_hour::{layout::Layout, mode::MODE},
    window::{
        game::{Game, RoomVersion},
        screen::in_mode,
        sets::GameSystems,
    },
};

pub fn plugin(app: &mut App) {
    app.init_resource::<Places>()
        .add_systems(Update, follow_edits.run_if(in_mode(MODE)).in_set(GameSystems::Prepare));
}

/// It counts as changed after any edit.
#[derive(Resource, Default, Deref)]
pub struct Places(Layout);

fn follow_edits(
    game: Res<Game>,
    mut places: ResMut<Places>,
    mut read_at: Local<Option<RoomVersion>>,
) {
    if read_at.replace(game.version()) != Some(game.version()) {
        places.0 = Layout::of(game.view());
    }
}
