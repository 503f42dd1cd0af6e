//! Fingers that have hold of the map: it goes where they go, and grows as they part.

use bevy::{prelude::*, window::PrimaryWindow};

use crate::window::{
    camera::{Following, MapCamera},
    dialogs::in_menu,
};

pub fn plugin(app: &mut App) {
    app.add_observer(move_map.run_if(not(in_menu)));
}

/// Closer than this many logical pixels, the gap between two fingers is mostly noise.
const LEAST_SPREAD: f32 = 12.0;

/// With the places of all the fingers, in logical pixels.
#[derive(Event)]
pub enum MoveMap {
    Grip(Vec<Vec2>),
    To(Vec<Vec2>),
}

/// How things stood when the fingers took hold. Every move is measured from here, so the order
/// in which the fingers report makes no difference.
struct Grip {
    point: Vec2,
    spread: f32,
    tile_pixels: u32,
}

fn move_map(
    event: On<MoveMap>,
    window: Single<&Window, With<PrimaryWindow>>,
    mut camera: ResMut<MapCamera>,
    mut following: ResMut<Following>,
    mut grip: Local<Option<Grip>>,
) {
    let (MoveMap::Grip(places) | MoveMap::To(places)) = &*event;
    let middle = places.iter().sum::<Vec2>() / places.len() as f32;
    let spread = places.iter().map(|place| place.distance(middle)).fold(LEAST_SPREAD, f32::max);
    let pixel = middle * window.scale_factor();
    match (&*event, &*grip) {
        (MoveMap::To(_), Some(grip)) => {
            camera.scale_from(grip.tile_pixels, spread / grip.spread);
            camera.put(grip.point, pixel);
            following.0 = false;
        }
        _ => {
            let (point, tile_pixels) = (camera.on_map(pixel).at, camera.tile_pixels());
            *grip = Some(Grip { point, spread, tile_pixels });
        }
    }
}
