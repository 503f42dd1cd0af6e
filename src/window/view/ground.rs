//! Floors and walls, as tilemaps. A tile is an entity, so only chunks near the screen exist.

use std::collections::HashSet;

use bevy::prelude::*;
use bevy_ecs_tilemap::prelude::*;

use super::{Gallery, shown::GROUND_Z};
use crate::{
    art::{Ground, TILE},
    grid::Tile,
    window::{
        Frame,
        lens::{Lens, Sight},
        session::{Edition, Game, RoomOpened},
    },
};

pub fn plugin(app: &mut App) {
    app.add_observer(despawn_chunks)
        .add_systems(Update, (stream_chunks, dress_tiles).chain().in_set(Frame::Stage));
}

const CHUNK: i32 = 32;

#[derive(Component, Clone, Copy, PartialEq, Eq, Hash)]
struct Chunk {
    /// Counted in chunks.
    place: Tile,
    tile_pixels: u32,
}

impl Chunk {
    fn corner(self) -> IVec2 {
        IVec2::new(self.place.x, self.place.y) * CHUNK
    }
}

#[derive(Component)]
struct GroundTile(Tile);

fn despawn_chunks(_: On<RoomOpened>, chunks: Query<Entity, With<Chunk>>, mut commands: Commands) {
    for chunk in &chunks {
        commands.entity(chunk).despawn();
    }
}

fn stream_chunks(
    game: Res<Game>,
    lens: Res<Lens>,
    chunks: Query<(Entity, &Chunk)>,
    mut gallery: ResMut<Gallery>,
    mut images: ResMut<Assets<Image>>,
    mut commands: Commands,
) {
    let size = game.view().grid().size();
    let sight = lens.sight(size);
    let places = Sight { min: sight.min / CHUNK, max: sight.max / CHUNK, ..sight }
        .tiles()
        .filter(|_| lens.is_detailed());
    let tile_pixels = lens.tile_pixels();
    let mut missing: HashSet<Chunk> = places.map(|place| Chunk { place, tile_pixels }).collect();
    for (entity, chunk) in &chunks {
        if !missing.remove(chunk) {
            commands.entity(entity).despawn();
        }
    }
    for chunk in missing {
        let min = chunk.corner();
        let tiles = Sight { min, max: min + CHUNK - 1, ..sight }
            .tiles()
            .filter(|&tile| game.view().grid().contains(tile));
        spawn_chunk(&mut commands, chunk, tiles, gallery.ground_sheet(&mut images, tile_pixels));
    }
}

fn spawn_chunk(
    commands: &mut Commands,
    chunk: Chunk,
    tiles: impl Iterator<Item = Tile>,
    sheet: Handle<Image>,
) {
    let tilemap = commands.spawn(chunk).id();
    let size = TilemapSize::new(CHUNK as u32, CHUNK as u32);
    let mut storage = TileStorage::empty(size);
    for tile in tiles {
        // A tilemap's rows count upwards.
        let position = TilePos::new((tile.x % CHUNK) as u32, (CHUNK - 1 - tile.y % CHUNK) as u32);
        let bundle = TileBundle { position, tilemap_id: TilemapId(tilemap), ..default() };
        storage.set(&position, commands.spawn((bundle, GroundTile(tile), ChildOf(tilemap))).id());
    }
    let side = chunk.tile_pixels as f32;
    let corner = chunk.corner().as_vec2() * TILE;
    commands.entity(tilemap).insert(TilemapBundle {
        size,
        storage,
        grid_size: TilemapGridSize::new(side, side),
        tile_size: TilemapTileSize::new(side, side),
        texture: TilemapTexture::Single(sheet),
        anchor: TilemapAnchor::TopLeft,
        transform: Transform::from_xyz(corner.x, -corner.y, GROUND_Z)
            .with_scale(Vec2::splat(TILE / side).extend(1.0)),
        ..default()
    });
}

/// An edit can change a wall too, since ornaments make way for furniture.
fn dress_tiles(
    game: Res<Game>,
    gallery: Res<Gallery>,
    mut tiles: Query<(Ref<GroundTile>, &mut TileTextureIndex)>,
    mut dressed_for: Local<Edition>,
) {
    let is_edited = std::mem::replace(&mut *dressed_for, game.edition()) != game.edition();
    for (tile, mut index) in &mut tiles {
        if is_edited || tile.is_added() {
            index.set_if_neq(TileTextureIndex(
                gallery.ground_index(Ground::at(game.view(), tile.0)),
            ));
        }
    }
}
