//! Dusk over the screen, and the lamps that hold it back.

use bevy::{prelude::*, sprite::Anchor};

use super::{
    lamplight::{Lamp, LightMap},
    overlay::Overlay,
    park::{Outlook, ViewStamp},
    sprites::{MapSprite, SpritePool, z_of},
    textures::{rgba_image, smooth},
};
use crate::{
    art::{
        Drawing, Light, Mark, Scenery, TILE,
        stage::{self, Depth, Staged},
        walls::{Ornament, Wall},
    },
    grid::{Tile, TileRect},
    window::{mode_config::ModeConfig, palette, sets::GameSystems, tool::Tool},
};

pub fn plugin(app: &mut App) {
    app.add_systems(Startup, spawn_dusk).add_systems(Update, fall.in_set(GameSystems::Draw));
}

/// Dark enough to feel like night, and light enough to play in.
const DEEPEST: f32 = 0.78;
/// How much of it is left while the player builds, reads an overlay or has a scene to watch.
const WORKING_DUSK: f32 = 0.35;
/// The opacity of the warm colour beside a lamp.
const WARMEST: f32 = 0.06;
const LAMPLIGHT: Color = Color::srgb_u8(0xff, 0x98, 0x30);
/// In tiles, as are the next two.
const FURNITURE_REACH: f32 = 6.0;
const SMALL_REACH: f32 = 4.0;
/// The light is worked out for whole blocks, so that most frames of a pan need none.
const BLOCK: i32 = 8;

/// One image, as it is at midnight. The hour sets only its opacity.
#[derive(Component)]
struct Dusk;

/// The lights in and near the tiles that the dusk covers.
#[derive(Default)]
struct Lights {
    lamps: Vec<Lamp>,
    /// What shines by itself, and so is drawn over the dusk.
    glows: Vec<Staged>,
}

fn spawn_dusk(mut commands: Commands) {
    commands.spawn((Dusk, Sprite::default(), Anchor::TOP_LEFT, Visibility::Hidden));
}

fn fall(
    outlook: Outlook,
    (overlay, tool, config): (Res<Overlay>, Res<Tool>, Res<ModeConfig>),
    dusk: Single<(&mut Sprite, &mut Transform, &mut Visibility), With<Dusk>>,
    mut images: ResMut<Assets<Image>>,
    mut pool: SpritePool<usize>,
    mut lights: Local<Lights>,
    mut lit_for: Local<Option<(ViewStamp, IRect)>>,
) {
    let (mut sprite, mut transform, mut visibility) = dusk.into_inner();
    let is_watched = *overlay != Overlay::NONE
        || *tool == Tool::BUILD
        || (config.is_moonlit)(outlook.game.view());
    let darkness = 1.0 - outlook.game.view().time_of_day().daylight() as f32 / 100.0;
    let darkness = darkness * if is_watched { WORKING_DUSK } else { 1.0 };
    if darkness <= 0.0 {
        visibility.set_if_neq(Visibility::Hidden);
        return pool.show([]);
    }
    visibility.set_if_neq(Visibility::Visible);

    let block = |point: Vec2| (point / TILE / BLOCK as f32).floor().as_ivec2() * BLOCK;
    let tiles = IRect { min: block(outlook.area().min), max: block(outlook.area().max) + BLOCK };
    if lit_for.replace((outlook.stamp(), tiles)) != Some((outlook.stamp(), tiles)) {
        *lights = Lights::near(&outlook, tiles);
        sprite.image = images.add(dusk_image(&outlook, tiles, &lights.lamps));
        sprite.custom_size = Some(tiles.size().as_vec2() * TILE);
        let corner = tiles.min.as_vec2() * TILE;
        transform.translation = Vec3::new(corner.x, -corner.y, z_of(Depth::Overhead) - 1.0);
    }
    let tint = Color::WHITE.with_alpha(darkness);
    if sprite.color != tint {
        sprite.color = tint;
    }
    pool.show(lights.glows.iter().map(|&glow| MapSprite::from(glow).tinted(tint)).enumerate());
}

impl Lights {
    fn near(outlook: &Outlook, tiles: IRect) -> Self {
        let (sim, floor, mut lights) = (outlook.game.view(), outlook.camera.floor, Self::default());
        if !outlook.camera.is_detailed() {
            return lights;
        }
        let near = tiles.inflate(FURNITURE_REACH.ceil() as i32);
        let area = TileRect { min: near.min, max: near.max, floor };
        for piece in sim.furniture().filter(|piece| piece.kind.glows && area.contains(piece.at)) {
            let centre = stage::piece(piece).centre;
            lights.add_lamp(centre + Vec2::Y * stage::HEADROOM, FURNITURE_REACH);
            lights.add_glow(Drawing::Mark(Mark::Glow), centre, 2.0);
        }
        let outdoors = outlook.park().staged(near);
        let door = outdoors.iter().find(|it| it.drawing == Drawing::Scenery(Scenery::Door));
        let on_map = area.tiles().filter_map(|it| Some((Wall::at(sim, it)?, stage::centre_of(it))));
        let below = outdoors.iter().filter_map(|it| match it.drawing {
            Drawing::WallTile(wall) => Some((wall, it.centre)),
            _ => None,
        });
        for (wall, centre) in on_map.chain(below) {
            let is_behind_door = door.is_some_and(|door| door.centre.distance(centre) < TILE);
            match wall.ornament {
                Some(Ornament::Sconce) => {
                    lights.add_lamp(centre + Vec2::Y * TILE * 0.6, SMALL_REACH)
                }
                Some(Ornament::Window) => {
                    lights.add_glow(Drawing::Light(Light::NightSky), centre, 1.0)
                }
                Some(Ornament::Lancet) if !is_behind_door => {
                    lights.add_glow(Drawing::Light(Light::Lancet), centre, 1.0);
                }
                _ => {}
            }
        }
        for post in outdoors.iter().filter(|it| it.drawing == Drawing::Scenery(Scenery::LampPost)) {
            lights.add_lamp(post.centre + Vec2::Y * TILE / 4.0, SMALL_REACH * 0.8);
            lights.add_glow(Drawing::Light(Light::LampPost), post.centre, 1.0);
        }
        lights
    }

    fn add_lamp(&mut self, point: Vec2, reach: f32) {
        self.lamps.push(Lamp { at: point / TILE, reach });
    }

    fn add_glow(&mut self, drawing: Drawing, centre: Vec2, scale: f32) {
        self.glows.push(Staged { scale, ..Staged::new(drawing, centre, Depth::Overhead) });
    }
}

fn dusk_image(outlook: &Outlook, tiles: IRect, lamps: &[Lamp]) -> Image {
    if lamps.is_empty() {
        return rgba_image(UVec2::ONE, veil(0.0).into());
    }
    let (sim, floor) = (outlook.game.view(), outlook.camera.floor);
    let is_wall = |it: IVec2| sim.is_wall(Tile::new(it.x, it.y).on_floor(floor));
    let samples = (outlook.camera.tile_pixels() as i32 / 6).clamp(2, 8);
    let light = LightMap::new(tiles, samples, lamps, is_wall);
    let veils: Vec<_> = (0..=u8::MAX).map(|level| veil(f32::from(level) / 255.0)).collect();
    let pixels = light.levels.iter().flat_map(|level| veils[usize::from((level * 255.0) as u8)]);
    smooth(rgba_image(light.size.as_uvec2(), pixels.collect()))
}

/// The colour that is laid over a place with this much light.
fn veil(level: f32) -> [u8; 4] {
    let (cold, warm) = (DEEPEST * (1.0 - level), WARMEST * level);
    let colour = palette::DUSK.to_linear().mix(&LAMPLIGHT.to_linear(), warm / (cold + warm));
    Srgba::from(colour).with_alpha(cold + warm).to_u8_array()
}
