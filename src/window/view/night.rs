//! Dusk over the room, and the lamps that hold it back.

use bevy::{prelude::*, sprite::Anchor};

use super::sprites::{MapSprite, SpritePool, z_of};
use crate::{
    art::{
        Drawing, Mark, TILE,
        stage::{self, Depth, Staged},
    },
    grid::Tile,
    window::{camera::MapCamera, game::Game, palette, sets::GameSystems},
};

pub fn plugin(app: &mut App) {
    app.add_systems(Startup, spawn_dusk)
        .add_systems(Update, (dim_room, light_lamps).in_set(GameSystems::Draw));
}

/// Dark enough to feel like night, and light enough to play in.
const DEEPEST: f32 = 0.62;
const GLOW_TILES: f32 = 4.0;

#[derive(Component)]
struct Dusk;

fn darkness(game: &Game) -> f32 {
    1.0 - game.view().time_of_day().daylight() as f32 / 100.0
}

fn spawn_dusk(mut commands: Commands) {
    commands.spawn((
        Dusk,
        Sprite::default(),
        Anchor::TOP_LEFT,
        Transform::from_xyz(0.0, 0.0, z_of(Depth::Overhead) - 1.0),
    ));
}

fn dim_room(game: Res<Game>, dusk: Single<(&mut Sprite, &mut Visibility), With<Dusk>>) {
    let (mut sprite, mut visibility) = dusk.into_inner();
    let size = game.view().grid().size();
    *sprite = Sprite::from_color(
        palette::DUSK.with_alpha(DEEPEST * darkness(&game)),
        Vec2::new(size.width as f32, size.height as f32) * TILE,
    );
    visibility.set_if_neq(if darkness(&game) > 0.0 {
        Visibility::Visible
    } else {
        Visibility::Hidden
    });
}

fn light_lamps(game: Res<Game>, camera: Res<MapCamera>, mut pool: SpritePool<Tile>) {
    let (sim, darkness) = (game.view(), darkness(&game));
    let visible = camera.visible(sim.grid().size());
    let pieces = sim.furniture().take_while(|_| darkness > 0.0 && camera.is_detailed());
    pool.show(pieces.filter(|piece| piece.kind.glows && visible.contains(piece.at)).map(|piece| {
        let glow = Staged {
            scale: GLOW_TILES,
            ..Staged::new(Drawing::Mark(Mark::Glow), stage::piece(piece).centre, Depth::Overhead)
        };
        (piece.at, MapSprite::from(glow).tinted(Color::WHITE.with_alpha(0.3 * darkness)))
    }));
}
