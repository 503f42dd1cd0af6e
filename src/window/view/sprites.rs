//! Sprites on the map: what each shows, and keeping a set of them in step with the game.

use std::{
    hash::{BuildHasher, Hash},
    time::Duration,
};

use bevy::{
    ecs::system::SystemParam,
    platform::{collections::HashMap, hash::FixedHasher},
    prelude::*,
};

use super::textures::TextureCache;
use crate::{
    art::{
        Drawing, Mark,
        stage::{Depth, Staged},
    },
    platform::clock::Instant,
    window::{camera::MapCamera, screen::AnyRoom, sets::GameSystems},
};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, paint_sprites.in_set(GameSystems::Rasterise));
}

/// A crowd has hundreds of drawings, too many to rasterise in the frame of a zoom. After this long,
/// people keep their old pixels until the next frame.
const PAINTING_TIME: Duration = Duration::from_millis(12);

#[derive(Component, Clone, Copy, PartialEq)]
#[require(Sprite)]
pub struct MapSprite {
    pub staged: Staged,
    pub tint: Color,
    /// Radians anticlockwise.
    pub turn: f32,
}

impl From<Staged> for MapSprite {
    fn from(staged: Staged) -> Self {
        Self { staged, tint: Color::WHITE, turn: 0.0 }
    }
}

impl MapSprite {
    pub fn mark(mark: Mark, centre: Vec2, depth: Depth) -> Self {
        Staged::new(Drawing::Mark(mark), centre, depth).into()
    }

    pub fn tinted(self, tint: Color) -> Self {
        Self { tint, ..self }
    }
}

/// The sprites that one system looks after, each known by a key of its choosing. They go with
/// the room, so a mode's system need not run to clear them away.
#[derive(SystemParam)]
pub struct SpritePool<'w, 's, K: Send + Sync + 'static> {
    commands: Commands<'w, 's>,
    members: Local<'s, HashMap<K, Entity>>,
    sprites: Query<'w, 's, &'static mut MapSprite>,
}

impl<K: Eq + Hash + Send + Sync> SpritePool<'_, '_, K> {
    /// Spawns, updates and despawns until exactly these are shown. A key may come twice.
    pub fn show(&mut self, wanted: impl IntoIterator<Item = (K, MapSprite)>) {
        let mut leaving = std::mem::take(&mut *self.members);
        for (key, map_sprite) in wanted {
            self.members.entry(key).or_insert_with_key(|key| match leaving.remove(key) {
                Some(entity) if let Ok(mut sprite) = self.sprites.get_mut(entity) => {
                    sprite.set_if_neq(map_sprite);
                    entity
                }
                _ => self.commands.spawn((map_sprite, DespawnOnExit(AnyRoom))).id(),
            });
        }
        for entity in leaving.into_values() {
            self.commands.entity(entity).try_despawn();
        }
    }
}

pub const OVERVIEW_Z: f32 = -2.0;
pub const GROUND_Z: f32 = -1.0;

pub fn z_of(depth: Depth) -> f32 {
    match depth {
        Depth::Lawn => -900.0,
        Depth::Paving => -899.0,
        Depth::Garden(row) => -450.0 + row.clamp(-4000, 4000) as f32 * 0.1,
        Depth::Wallpaper => -0.5,
        Depth::Rug => 0.0,
        Depth::Light => 0.5,
        Depth::Tint => 1.0,
        Depth::Marking => 2.0,
        Depth::Upright(row) => 4.0 + row * 0.4,
        Depth::Crowd => 890.0,
        Depth::Overhead => 900.0,
        Depth::Topmost => 901.0,
    }
}

/// Each sprite is rasterised at the zoom and set on whole pixels, one texel to each.
fn paint_sprites(
    camera: Res<MapCamera>,
    mut textures: ResMut<TextureCache>,
    mut images: ResMut<Assets<Image>>,
    mut sprites: Query<(Ref<MapSprite>, &mut Sprite, &mut Transform)>,
    mut painted_at: Local<Option<(f32, f32)>>,
) {
    let (zoom, began) = (camera.zoom(), Instant::now());
    let art_zoom = camera.art_zoom();
    let has_zoomed = painted_at.replace((zoom, art_zoom)) != Some((zoom, art_zoom));
    for (map_sprite, mut sprite, mut transform) in &mut sprites {
        if !has_zoomed && !map_sprite.is_changed() {
            continue;
        }
        let Staged { drawing, centre, scale, depth } = map_sprite.staged;
        let pixels = if let (Drawing::Figure(..), Some(size)) = (drawing, sprite.custom_size)
            && !textures.has_scaled(drawing, art_zoom * scale)
            && began.elapsed() > PAINTING_TIME
        {
            *painted_at = None;
            size * zoom
        } else {
            let texture =
                if map_sprite.turn == 0.0 { TextureCache::scaled } else { TextureCache::turned };
            let (image, pixels) = texture(&mut textures, &mut images, drawing, art_zoom * scale);
            let custom_size = Some(pixels / zoom);
            *sprite = Sprite { image, color: map_sprite.tint, custom_size, ..default() };
            pixels
        };

        let centre = ((centre * zoom - pixels / 2.0).round() + pixels / 2.0) / zoom;
        // Equal drawings in a row get equal depths, so that they are drawn in one batch.
        let batch = match drawing {
            Drawing::Furniture { variant, .. } => variant,
            // Few enough that a bookcase stays behind what lies on it.
            Drawing::Bookcase(_) | Drawing::WallTile(_) => {
                FixedHasher.hash_one(drawing) as usize % 37
            }
            Drawing::Digit(digit) => digit.into(),
            Drawing::Scenery(scenery) => scenery as usize,
            Drawing::Shadow(casters) => {
                casters.iter().fold(0, |bits, &it| bits * 2 + usize::from(it))
            }
            Drawing::Light(light) => 8 + light as usize,
            Drawing::Mark(mark) => mark as usize,
            _ => 0,
        };
        transform.translation = Vec3::new(centre.x, -centre.y, z_of(depth) + batch as f32 * 0.001);
        transform.rotation = Quat::from_rotation_z(map_sprite.turn);
    }
}
