//! Panning, zooming and following.

use bevy::{input::mouse::MouseScrollUnit, prelude::*, window::WindowEvent};

use super::{
    Heard, Keyboard, Pointer, Selection, Zone,
    pointer::{EndDrag, Gesture, Phase},
};
use crate::{
    art::stage,
    grid::Direction,
    sim::CharacterId,
    window::{
        Frame,
        action::Action,
        lens::Lens,
        session::{Game, RoomOpened},
        ui::Notice,
    },
};

pub fn plugin(app: &mut App) {
    app.init_resource::<Following>()
        .add_observer(|_: On<RoomOpened>, mut following: ResMut<Following>| following.0 = false)
        .add_observer(obey_camera_actions)
        .add_observer(drag_map)
        .add_observer(zoom_at_cursor)
        .add_systems(Update, (pan_while_held, follow, take_stairs).chain().in_set(Frame::Consider));
}

const PIXELS_A_SECOND: f32 = 900.0;
const PIXELS_A_CLICK: f32 = 160.0;
/// How far a touchpad scrolls for one stop of the zoom.
const PIXELS_A_STOP: f32 = 50.0;

/// Whether the camera stays on the selected character.
#[derive(Resource, Default)]
pub struct Following(pub bool);

fn heading(direction: Direction) -> Vec2 {
    IVec2::from(direction.offset()).as_vec2()
}

fn obey_camera_actions(
    action: On<Action>,
    game: Res<Game>,
    selection: Res<Selection>,
    mut lens: ResMut<Lens>,
    mut following: ResMut<Following>,
    mut commands: Commands,
) {
    match *action {
        Action::ZoomIn => lens.zoom_by(1, None),
        Action::ZoomOut => lens.zoom_by(-1, None),
        Action::Follow if selection.is_empty() => {
            commands.trigger(Notice::trouble("Select someone to follow"))
        }
        Action::Follow => following.0 ^= true,
        Action::Pan(direction) => {
            lens.pan(heading(direction) * PIXELS_A_CLICK);
            following.0 = false;
        }
        Action::Climb(floors) => commands.trigger(Action::ShowFloor(lens.floor + floors)),
        Action::ShowFloor(floor) if (0..game.view().grid().floors()).contains(&floor) => {
            (lens.floor, following.0) = (floor, false);
            commands.trigger(EndDrag);
        }
        Action::ShowFloor(_) => commands.trigger(Notice::trouble("There is no floor that way")),
        Action::FitRoom => {
            lens.fit_room();
            following.0 = false;
        }
        _ => {}
    }
}

fn drag_map(gesture: On<Gesture>, mut lens: ResMut<Lens>, mut following: ResMut<Following>) {
    if gesture.button == MouseButton::Middle && gesture.phase == Phase::Move && gesture.dragged {
        let slip = ((gesture.from.at - gesture.to.at) * lens.zoom()).round();
        lens.pan(slip);
        following.0 = false;
    }
}

fn zoom_at_cursor(
    heard: On<Heard>,
    pointer: Res<Pointer>,
    mut lens: ResMut<Lens>,
    mut stops: Local<f32>,
) {
    if let WindowEvent::MouseWheel(wheel) = &heard.0
        && pointer.over == Zone::Map
    {
        *stops += match wheel.unit {
            MouseScrollUnit::Line => wheel.y,
            MouseScrollUnit::Pixel => wheel.y / PIXELS_A_STOP,
        };
        lens.zoom_by(*stops as i32, pointer.at);
        *stops = stops.fract();
    }
}

fn pan_while_held(
    keyboard: Res<Keyboard>,
    time: Res<Time<Real>>,
    mut lens: ResMut<Lens>,
    mut following: ResMut<Following>,
) {
    let pushes = keyboard.held_actions().filter_map(|action| match action {
        Action::Pan(direction) => Some(heading(*direction)),
        _ => None,
    });
    if let Some(way) = pushes.sum::<Vec2>().try_normalize() {
        lens.pan(way * PIXELS_A_SECOND * time.delta_secs().min(0.1));
        following.0 = false;
    }
}

fn follow(
    game: Res<Game>,
    selection: Res<Selection>,
    time: Res<Time<Fixed>>,
    mut lens: ResMut<Lens>,
    mut following: ResMut<Following>,
) {
    match selection.lead(game.view()) {
        Some(lead) if following.0 => {
            lens.look_at(stage::footing(lead, time.overstep_fraction()));
            lens.floor = lead.tile.floor;
        }
        _ => following.0 = false,
    }
}

/// The view goes with the selected when they leave the floor that it shows.
fn take_stairs(
    game: Res<Game>,
    selection: Res<Selection>,
    pointer: Res<Pointer>,
    mut lens: ResMut<Lens>,
    mut last_seen: Local<Option<(CharacterId, i32)>>,
) {
    let lead = selection
        .lead(game.view())
        .filter(|lead| !lead.acts_freely())
        .map(|lead| (lead.id, lead.tile.floor));
    if let Some((who, floor)) = lead
        && *last_seen == Some((who, lens.floor))
        && pointer.press.is_none()
    {
        lens.floor = floor;
    }
    *last_seen = lead;
}
