//! Nothing moves beneath a painted crowd, so all that lies there is drawn once into a picture.
//!
//! Without a GPU, that costs far less than the thousands of sprites and tiles that it shows.

use bevy::{
    camera::{RenderTarget, visibility::RenderLayers},
    prelude::*,
};

use super::{
    crowd::Canvas,
    sprites::{MapSprite, z_of},
    underlay::{Underlay, blank_picture},
};
use crate::{
    art::stage::Depth,
    window::{
        camera::MapCamera,
        game::{Game, RoomVersion},
        sets::GameSystems,
    },
};

pub fn plugin(app: &mut App) {
    app.register_required_components::<Sprite, RenderLayers>().add_systems(
        Update,
        (sort_into_layers.pipe(count_still_frames).pipe(keep_picture))
            .after(GameSystems::Rasterise),
    );
}

/// Where tilemaps and new sprites are, unless they are told otherwise.
const BENEATH: RenderLayers = RenderLayers::layer(0);
const ABOVE: RenderLayers = RenderLayers::layer(1);
/// Taking the picture costs a second frame's work, so it waits for the view to settle.
const TAKEN_AT: u32 = 30;
/// A new image may take a frame to reach the renderer.
const SHOWN_AT: u32 = TAKEN_AT + 2;

type Restaged = (With<Sprite>, Or<(Changed<Sprite>, Changed<Transform>, Changed<Visibility>)>);

/// Says whether any sprite has changed that is, or was, beneath the crowd.
fn sort_into_layers(
    mut sprites: Query<(&Transform, &mut RenderLayers), Restaged>,
    mut gone: RemovedComponents<MapSprite>,
) -> bool {
    let mut has_changed = gone.read().count() > 0;
    for (transform, mut layers) in &mut sprites {
        let is_beneath = transform.translation.z < z_of(Depth::Crowd);
        has_changed |= layers.set_if_neq(if is_beneath { BENEATH } else { ABOVE }) || is_beneath;
    }
    has_changed
}

fn count_still_frames(
    In(has_changed): In<bool>,
    (game, camera, underlay): (Res<Game>, Res<MapCamera>, Res<Underlay>),
    crowd: Query<(&Sprite, &Visibility), With<Canvas>>,
    mut images: MessageReader<AssetEvent<Image>>,
    mut last: Local<((RoomVersion, MapCamera), u32)>,
) -> u32 {
    let crowd = crowd
        .iter()
        .find(|&(_, visibility)| visibility != Visibility::Hidden)
        .map(|(sprite, _)| sprite.image.id());
    let repainted = images
        .read()
        .filter(|it| matches!(**it, AssetEvent::Modified { id } if Some(id) != crowd))
        .count();
    let view = (game.version(), camera.clone());
    let is_still =
        crowd.is_some() && !has_changed && repainted == 0 && underlay.is_possible && last.0 == view;
    *last = (view, if is_still { last.1.saturating_add(1) } else { 0 });
    last.1
}

fn keep_picture(
    In(frames): In<u32>,
    camera: Res<MapCamera>,
    mut views: Query<(&Transform, &mut Camera, &mut RenderLayers), With<IsDefaultUiCamera>>,
    (mut underlay, mut images): (ResMut<Underlay>, ResMut<Assets<Image>>),
    mut taking: Local<Option<(Entity, Handle<Image>)>>,
    mut commands: Commands,
) {
    if frames == 0 || frames == SHOWN_AT {
        let taken = taking.take().inspect(|&(taker, _)| commands.entity(taker).despawn());
        underlay.picture = taken.map(|(_, picture)| picture).filter(|_| frames == SHOWN_AT);
    }
    for (&transform, mut view, mut layers) in &mut views {
        let is_shown = underlay.picture.is_some();
        if layers.set_if_neq(if is_shown { ABOVE } else { BENEATH.union(&ABOVE) }) {
            view.clear_color =
                if is_shown { ClearColorConfig::None } else { ClearColorConfig::Default };
        }
        if frames == TAKEN_AT {
            let picture = images.add(blank_picture(camera.window().as_uvec2()));
            let taker = commands.spawn((second_camera(&camera, picture.clone()), transform));
            *taking = Some((taker.id(), picture));
        }
    }
}

fn second_camera(camera: &MapCamera, picture: Handle<Image>) -> impl Bundle {
    let projection = OrthographicProjection {
        scale: camera.zoom().recip(),
        ..OrthographicProjection::default_2d()
    };
    (
        Camera2d,
        Camera { order: -1, ..default() },
        Msaa::Off,
        RenderTarget::from(picture),
        Projection::from(projection),
        BENEATH,
    )
}
