//! Measuring what the panels leave for the map.

use bevy::prelude::*;

use super::{folds::Folds, slots::Clearing};
use crate::window::{
    input::CameraAction,
    layout::{Layout, MapArea},
    screen::AnyRoom,
    sets::GameSystems,
    tool::Tool,
    view::Overlay,
};

pub fn plugin(app: &mut App) {
    let has_rearranged = resource_changed::<Layout>
        .or_eager(resource_changed::<Folds>)
        .or_eager(resource_changed::<Tool>)
        .or_eager(resource_changed::<Overlay>);
    app.init_resource::<FramesToMeasure>()
        .add_observer(measure_for_fit)
        .add_systems(OnEnter(AnyRoom), start_measuring)
        .add_systems(
            Update,
            (start_measuring.run_if(has_rearranged), measure).chain().in_set(GameSystems::Prepare),
        );
}

/// The room is measured only after the player has rearranged it. Otherwise the map would jump
/// from under a finger whenever a hint came or went.
#[derive(Resource, Default)]
struct FramesToMeasure(u8);

/// A panel is spawned, laid out and given its text over a few frames.
const FRAMES_TO_SETTLE: u8 = 4;

fn start_measuring(mut frames: ResMut<FramesToMeasure>) {
    frames.0 = FRAMES_TO_SETTLE;
}

fn measure_for_fit(action: On<CameraAction>, frames: ResMut<FramesToMeasure>) {
    if *action == CameraAction::FitRoom {
        start_measuring(frames);
    }
}

fn measure(
    clearing: Option<Single<(&ComputedNode, &UiGlobalTransform), With<Clearing>>>,
    mut frames: ResMut<FramesToMeasure>,
    mut area: ResMut<MapArea>,
) {
    if let Some(left) = frames.0.checked_sub(1) {
        frames.0 = left;
        area.0 = clearing
            .map(|clearing| Rect::from_center_size(clearing.1.translation, clearing.0.size))
            .filter(|area| !area.is_empty());
    }
}
