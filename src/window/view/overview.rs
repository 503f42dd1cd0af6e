//! The map from far away: one image with a pixel for each tile.

use bevy::{prelude::*, sprite::Anchor};

use super::{routes::PlannedRoutes, sprites::OVERVIEW_Z, textures::rgba_image};
use crate::{
    art::{
        TILE,
        far::{self, Colour},
    },
    grid::{Size, Tile},
    window::{
        camera::MapCamera,
        game::{Game, RoomVersion},
        palette,
        sets::GameSystems,
    },
};

pub fn plugin(app: &mut App) {
    app.add_systems(Startup, |mut commands: Commands| {
        commands.spawn((Overview, sheet(OVERVIEW_Z)));
    });
    app.add_systems(Update, (draw_overview, hide_when_covered).in_set(GameSystems::Draw));
}

/// Ample for new tilemaps, and their shader, to appear.
const FRAMES_TO_COVER: u32 = 30;

/// It also lies under the tilemaps, and shows for the frame that a new one takes to appear.
#[derive(Component)]
struct Overview;

/// A sprite to be stretched over the whole map by [`tile_picture`].
pub fn sheet(z: f32) -> impl Bundle {
    (Sprite::default(), Anchor::TOP_LEFT, Transform::from_xyz(0.0, 0.0, z))
}

/// `colour_of` gives an opacity too.
pub fn tile_picture(
    images: &mut Assets<Image>,
    size: Size,
    colour_of: impl FnMut(Tile) -> (Colour, u8),
) -> Sprite {
    let tiles = UVec2::new(size.width as u32, size.height as u32);
    let pixels =
        size.tiles().map(colour_of).map(|([red, green, blue], alpha)| [red, green, blue, alpha]);
    let image = rgba_image(tiles, pixels.collect::<Vec<_>>().into_flattened());
    let image = images.add(image);
    Sprite { image, custom_size: Some(tiles.as_vec2() * TILE), ..default() }
}

fn draw_overview(
    game: Res<Game>,
    camera: Res<MapCamera>,
    routes: Res<PlannedRoutes>,
    mut images: ResMut<Assets<Image>>,
    mut sprite: Single<&mut Sprite, With<Overview>>,
    mut drawn_for: Local<(RoomVersion, bool, i32)>,
) {
    let (grid, is_far) = (game.view().grid(), !camera.is_detailed());
    let view = (game.version(), is_far, camera.floor);
    if std::mem::replace(&mut *drawn_for, view) != view || (is_far && routes.is_changed()) {
        **sprite = tile_picture(&mut images, grid.size(), |tile| {
            (far::ground(grid.flags(tile.on_floor(camera.floor))), u8::MAX)
        });
        if let Some(mut image) = images.get_mut(&sprite.image).filter(|_| is_far) {
            for tile in routes
                .legs
                .iter()
                .flat_map(|leg| leg.route.tiles())
                .filter(|tile| tile.floor == camera.floor)
            {
                // A route lies on the map, which is all that could go wrong.
                let _ = image.set_color_at(tile.x as u32, tile.y as u32, palette::FAR_ROUTE);
            }
        }
    }
}

/// Without a GPU, a picture costs as much covered as seen.
fn hide_when_covered(
    game: Res<Game>,
    camera: Res<MapCamera>,
    mut visibility: Single<&mut Visibility, With<Overview>>,
    mut steady: Local<((RoomVersion, MapCamera), u32)>,
) {
    let view = (game.version(), camera.clone());
    let frames = if steady.0 == view { steady.1.saturating_add(1) } else { 0 };
    *steady = (view, frames);
    let is_covered = camera.is_detailed() && frames > FRAMES_TO_COVER;
    visibility.set_if_neq(if is_covered { Visibility::Hidden } else { Visibility::Inherited });
}
