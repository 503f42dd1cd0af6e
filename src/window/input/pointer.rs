//! Turns the mouse into gestures. A press belongs to what it began on.

use bevy::{input::ButtonState, prelude::*, window::WindowEvent};

use super::{
    events::WindowInput,
    zones::{Zone, Zones},
};
use crate::window::{
    action::Requested, camera::MapCamera, geometry::Point, screen::AnyRoom, sets::GameSystems,
};

pub fn plugin(app: &mut App) {
    app.init_resource::<Pointer>()
        .add_observer(track_mouse)
        .add_observer(end_drag)
        .add_systems(OnExit(AnyRoom), |mut commands: Commands| commands.trigger(EndDrag))
        .add_systems(Update, refresh_hit.in_set(GameSystems::Prepare));
}

/// A hand shakes this many pixels in a click.
const CLICK_SLOP: f32 = 6.0;

#[derive(Resource, Default)]
pub struct Pointer {
    /// In physical pixels, if it is in the window.
    pub at: Option<Vec2>,
    pub over: Zone,
    pub press: Option<Press>,
    /// It has not moved since a button went down.
    pub has_clicked: bool,
}

pub struct Press {
    pub button: MouseButton,
    pub on: Zone,
    /// Where on the map it began.
    pub from: Point,
    pub dragged: bool,
    from_pixel: Vec2,
}

impl Pointer {
    /// The point of the map that the player can see under the pointer.
    pub fn on_map(&self, camera: &MapCamera) -> Option<Point> {
        let is_free = self.press.as_ref().is_none_or(|press| press.on == Zone::Map);
        self.at.filter(|_| self.over == Zone::Map && is_free).map(|pixel| camera.on_map(pixel))
    }

    pub fn drag_on_map(&self, button: MouseButton) -> Option<&Press> {
        self.press.as_ref().filter(|press| press.button == button && press.on == Zone::Map)
    }

    fn gesture(&self, phase: Phase, camera: &MapCamera) -> Option<Gesture> {
        let press = self.press.as_ref().filter(|press| press.on == Zone::Map)?;
        let to = self.at.map_or(press.from, |pixel| press.from.moved_to(camera.on_map(pixel).at));
        let covered = self.over != Zone::Map;
        Some(Gesture {
            button: press.button,
            phase,
            from: press.from,
            to,
            dragged: press.dragged,
            covered,
        })
    }
}

/// Part of a press that began on the map.
#[derive(Event, Clone, Copy, Debug)]
pub struct Gesture {
    pub button: MouseButton,
    pub phase: Phase,
    pub from: Point,
    pub to: Point,
    pub dragged: bool,
    /// A panel is between the pointer and the map.
    pub covered: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    Begin,
    Move,
    Release,
    /// Ended by something other than its button, so nothing more comes of it.
    Abandon,
}

#[derive(Event)]
pub struct EndDrag;

fn track_mouse(
    event: On<WindowInput>,
    zones: Zones,
    camera: Res<MapCamera>,
    mut pointer: ResMut<Pointer>,
    mut commands: Commands,
) {
    let phase = match &event.0 {
        WindowEvent::CursorMoved(moved) => {
            let pixel = moved.position * zones.window.scale_factor();
            (pointer.at, pointer.over) = (Some(pixel), zones.under(Some(pixel)));
            pointer.has_clicked = pointer.press.is_some();
            if let Some(press) = &mut pointer.press {
                press.dragged |=
                    press.from_pixel.distance(pixel) > CLICK_SLOP * zones.window.scale_factor();
            }
            Phase::Move
        }
        WindowEvent::CursorLeft(_) => {
            (pointer.at, pointer.over) = (None, Zone::Outside);
            Phase::Move
        }
        WindowEvent::WindowFocused(focus) if !focus.focused => return commands.trigger(EndDrag),
        WindowEvent::MouseButtonInput(input) => match (input.state, &pointer.press, pointer.at) {
            (ButtonState::Pressed, None, Some(pixel)) => {
                let (on, from) = (pointer.over.clone(), camera.on_map(pixel));
                pointer.press = Some(Press {
                    button: input.button,
                    on,
                    from,
                    dragged: false,
                    from_pixel: pixel,
                });
                pointer.has_clicked = true;
                Phase::Begin
            }
            (ButtonState::Released, Some(press), _) if press.button == input.button => {
                Phase::Release
            }
            _ => return,
        },
        _ => return,
    };
    if let Some(gesture) = pointer.gesture(phase, &camera) {
        commands.trigger(gesture);
    }
    if let Some(press) = pointer.press.take_if(|_| phase == Phase::Release)
        && let Some(action) = press.on.action()
        && press.button == MouseButton::Left
        && pointer.over.action() == Some(action)
    {
        commands.trigger(Requested(action.clone()));
    }
}

fn end_drag(
    _: On<EndDrag>,
    camera: Res<MapCamera>,
    mut pointer: ResMut<Pointer>,
    mut commands: Commands,
) {
    if let Some(gesture) = pointer.gesture(Phase::Abandon, &camera) {
        commands.trigger(gesture);
    }
    pointer.press = None;
}

/// Panels and the camera move under a pointer that is standing still.
fn refresh_hit(
    zones: Zones,
    camera: Res<MapCamera>,
    mut pointer: ResMut<Pointer>,
    mut commands: Commands,
) {
    pointer.over = zones.under(pointer.at);
    if let Some(gesture) = pointer.gesture(Phase::Move, &camera) {
        commands.trigger(gesture);
    }
}
