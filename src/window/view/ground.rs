//! Floors and walls, as tilemaps. A tile is an entity, so only chunks near the screen exist.

use std::{collections::HashSet, hash::Hash};

use bevy::prelude::*;
use bevy_ecs_tilemap::prelude::*;

use super::{sprites::GROUND_Z, textures::TextureCache};
use crate::{
    art::{Ground, TILE},
    grid::{Tile, TileRect},
    window::{
        camera::MapCamera,
        game::{Game, RoomVersion},
        screen::AnyRoom,
        sets::GameSystems,
    },
};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, (stream_chunks, update_tiles).chain().in_set(GameSystems::Draw));
}

const CHUNK: i32 = 32;

#[derive(Component, Clone, Copy, PartialEq, Eq, Hash)]
struct Chunk {
    /// Counted in chunks.
    place: Tile,
    tile_pixels: u32,
    /// Of the map, which may grow.
    size: IVec2,
}

impl Chunk {
    fn corner(self) -> IVec2 {
        IVec2::new(self.place.x, self.place.y) * CHUNK
    }
}

#[derive(Component)]
struct GroundTile(Tile);

fn stream_chunks(
    game: Res<Game>,
    camera: Res<MapCamera>,
    chunks: Query<(Entity, &Chunk)>,
    mut textures: ResMut<TextureCache>,
    mut images: ResMut<Assets<Image>>,
    mut commands: Commands,
) {
    let size = game.view().grid().size();
    let visible = camera.visible(size);
    let places = TileRect { min: visible.min / CHUNK, max: visible.max / CHUNK, ..visible }
        .tiles()
        .filter(|_| camera.is_detailed());
    let tile_pixels = camera.tile_pixels();
    let size = IVec2::new(size.width, size.height);
    let mut missing: HashSet<Chunk> =
        places.map(|place| Chunk { place, tile_pixels, size }).collect();
    for (entity, chunk) in &chunks {
        if !missing.remove(chunk) {
            commands.entity(entity).despawn();
        }
    }
    for chunk in missing {
        let min = chunk.corner();
        let tiles = TileRect { min, max: min + CHUNK - 1, ..visible }
            .tiles()
            .filter(|&tile| game.view().grid().contains(tile));
        spawn_chunk(&mut commands, chunk, tiles, textures.ground_sheet(&mut images, tile_pixels));
    }
}

fn spawn_chunk(
    commands: &mut Commands,
    chunk: Chunk,
    tiles: impl Iterator<Item = Tile>,
    sheet: Handle<Image>,
) {
    let tilemap = commands.spawn((chunk, DespawnOnExit(AnyRoom))).id();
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
fn update_tiles(
    game: Res<Game>,
    textures: Res<TextureCache>,
    mut tiles: Query<(Ref<GroundTile>, &mut TileTextureIndex)>,
    mut updated_for: Local<RoomVersion>,
) {
    let is_edited = std::mem::replace(&mut *updated_for, game.version()) != game.version();
    for (tile, mut index) in &mut tiles {
        if is_edited || tile.is_added() {
            index.set_if_neq(TileTextureIndex(
                textures.ground_index(Ground::at(game.view(), tile.0).unpapered()),
            ));
        }
    }
}
