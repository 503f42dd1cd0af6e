//! Panning, zooming and following.

use bevy::{
    input::mouse::MouseScrollUnit,
    prelude::*,
    window::{PrimaryWindow, WindowEvent},
};

use super::{
    events::WindowInput,
    keys::Keyboard,
    pointer::{EndDrag, Gesture, Phase, Pointer},
    selection::Selection,
    zones::Zone,
};
use crate::{
    art::figures,
    grid::Direction,
    sim::CharacterId,
    window::{
        camera::{Following, MapCamera},
        game::Game,
        notice::Notice,
        sets::GameSystems,
    },
};

pub fn plugin(app: &mut App) {
    app.add_observer(move_camera).add_observer(drag_map).add_observer(zoom_at_cursor).add_systems(
        Update,
        (pan_while_held, follow, take_stairs).chain().in_set(GameSystems::Prepare),
    );
}

const PIXELS_A_SECOND: f32 = 900.0;
const PIXELS_A_CLICK: f32 = 160.0;
/// How many logical pixels a trackpad scrolls for one stop of the zoom.
const PIXELS_A_STOP: f32 = 50.0;
/// One stop is about this much larger than the last, so a pinch keeps pace with the fingers.
const GROWTH_A_STOP: f32 = 0.14;

#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub enum CameraAction {
    Pan(Direction),
    ZoomIn,
    ZoomOut,
    FitRoom,
    Follow,
    ShowFloor(i32),
    /// One floor up, or down.
    Climb(i32),
}

fn heading(direction: Direction) -> Vec2 {
    IVec2::from(direction.offset()).as_vec2()
}

fn move_camera(
    action: On<CameraAction>,
    game: Res<Game>,
    selection: Res<Selection>,
    mut camera: ResMut<MapCamera>,
    mut following: ResMut<Following>,
    mut commands: Commands,
) {
    match *action {
        CameraAction::ZoomIn => camera.zoom_by(1, None),
        CameraAction::ZoomOut => camera.zoom_by(-1, None),
        CameraAction::Follow if selection.is_empty() => {
            commands.trigger(Notice::trouble("Select someone to follow"))
        }
        CameraAction::Follow => following.0 ^= true,
        CameraAction::Pan(direction) => {
            camera.pan(heading(direction) * PIXELS_A_CLICK);
            following.0 = false;
        }
        CameraAction::Climb(floors) => {
            commands.trigger(CameraAction::ShowFloor(camera.floor + floors))
        }
        CameraAction::ShowFloor(floor) if (0..game.view().grid().floors()).contains(&floor) => {
            (camera.floor, following.0) = (floor, false);
            commands.trigger(EndDrag);
        }
        CameraAction::ShowFloor(_) => {
            commands.trigger(Notice::trouble("There is no floor that way"))
        }
        CameraAction::FitRoom => {
            camera.fit_room();
            following.0 = false;
        }
    }
}

fn drag_map(gesture: On<Gesture>, mut camera: ResMut<MapCamera>, mut following: ResMut<Following>) {
    if gesture.button == PointerButton::Middle && gesture.phase == Phase::Move && gesture.dragged {
        let slip = ((gesture.from.at - gesture.to.at) * camera.zoom()).round();
        camera.pan(slip);
        following.0 = false;
    }
}

fn zoom_at_cursor(
    event: On<WindowInput>,
    pointer: Res<Pointer>,
    window: Single<&Window, With<PrimaryWindow>>,
    mut camera: ResMut<MapCamera>,
    mut stops: Local<f32>,
) {
    *stops += match &event.0 {
        _ if pointer.over != Zone::Map => return,
        WindowEvent::MouseWheel(wheel) => match wheel.unit {
            MouseScrollUnit::Line => wheel.y,
            // These pixels are physical. A browser gives a hundred or more for a wheel's notch.
            MouseScrollUnit::Pixel => {
                (wheel.y / window.scale_factor() / PIXELS_A_STOP).clamp(-1.0, 1.0)
            }
        },
        WindowEvent::PinchGesture(pinch) if pinch.0.is_finite() => pinch.0 / GROWTH_A_STOP,
        _ => return,
    };
    camera.zoom_by(*stops as i32, pointer.at);
    *stops = stops.fract();
}

fn pan_while_held(
    keyboard: Res<Keyboard>,
    time: Res<Time<Real>>,
    mut camera: ResMut<MapCamera>,
    mut following: ResMut<Following>,
) {
    let pushes = keyboard.held_actions().filter_map(|action| match action.get()? {
        CameraAction::Pan(direction) => Some(heading(*direction)),
        _ => None,
    });
    if let Some(way) = pushes.sum::<Vec2>().try_normalize() {
        camera.pan(way * PIXELS_A_SECOND * time.delta_secs().min(0.1));
        following.0 = false;
    }
}

fn follow(
    game: Res<Game>,
    selection: Res<Selection>,
    time: Res<Time<Fixed>>,
    mut camera: ResMut<MapCamera>,
    mut following: ResMut<Following>,
) {
    match selection.lead(game.view()) {
        Some(lead) if following.0 => {
            camera.look_at(figures::footing(lead, time.overstep_fraction()));
            camera.floor = lead.tile.floor;
        }
        _ => following.0 = false,
    }
}

/// The view goes with the selected when they leave the floor that it shows.
fn take_stairs(
    game: Res<Game>,
    selection: Res<Selection>,
    pointer: Res<Pointer>,
    mut camera: ResMut<MapCamera>,
    mut last_seen: Local<Option<(CharacterId, i32)>>,
) {
    let lead = selection
        .lead(game.view())
        .filter(|lead| !lead.acts_freely())
        .map(|lead| (lead.id, lead.tile.floor));
    if let Some((who, floor)) = lead
        && *last_seen == Some((who, camera.floor))
        && pointer.press.is_none()
    {
        camera.floor = floor;
    }
    *last_seen = lead;
}
