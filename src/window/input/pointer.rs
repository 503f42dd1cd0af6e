//! Turns the pointer into gestures. A press belongs to what it began on.

use bevy::{
    prelude::*,
    window::{PrimaryWindow, WindowEvent},
};

use super::{
    aim::Aim,
    events::WindowInput,
    picking::{POINTER, Pick, PickingInput},
    zones::{Zone, Zones},
};
use crate::window::{action::Requested, camera::MapCamera, geometry::Point, sets::GameSystems};

pub fn plugin(app: &mut App) {
    app.init_resource::<Pointer>()
        .add_observer(track_pointer)
        .add_observer(let_go_when_unfocused)
        .add_observer(end_drag)
        .add_systems(Update, pick_again.after(GameSystems::Control).before(GameSystems::Prepare));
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
    /// A finger cannot hover, so previews stay where it last tapped.
    pub spot: Option<Spot>,
}

/// A place on the map that a finger has chosen, but not yet acted on.
#[derive(Clone, Copy)]
pub struct Spot {
    pub point: Point,
    /// What was there as the finger landed, whoever has walked by since.
    pub aim: Option<Aim>,
    /// The finger is still there, in a long press.
    pub is_held: bool,
}

impl Spot {
    /// What the player must do to act on it, for a tip to begin with.
    pub fn prompt(self) -> &'static str {
        if self.is_held { "Let go" } else { "Tap again" }
    }
}

pub struct Press {
    pub button: PointerButton,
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
        let pixel = self.at.filter(|_| self.over == Zone::Map && is_free);
        pixel.map(|pixel| camera.on_map(pixel)).or(self.previewed().map(|spot| spot.point))
    }

    /// The spot, unless a finger is on a panel.
    pub fn previewed(&self) -> Option<Spot> {
        self.spot.filter(|_| self.at.is_none())
    }

    /// Where a tip belongs, in physical pixels.
    pub fn on_screen(&self, camera: &MapCamera) -> Option<Vec2> {
        self.at.or(self.spot.map(|spot| camera.on_screen(spot.point.at)))
    }

    pub fn drag_on_map(&self, button: PointerButton) -> Option<&Press> {
        self.press.as_ref().filter(|press| press.button == button && press.on == Zone::Map)
    }

    /// A press on a panel has scrolled it or shown a tip, and so must not press a button too.
    pub fn spend_press(&mut self) {
        if let Some(Press { on: Zone::Panel(solid), .. }) = &mut self.press {
            solid.action = None;
        }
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
    pub button: PointerButton,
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

/// What a mouse or a finger has done.
#[derive(Event, Clone, Copy)]
pub enum PointerChange {
    /// In logical pixels.
    MoveTo(Vec2),
    Leave,
    Press(PointerButton),
    Release(PointerButton),
}

fn track_pointer(
    change: On<PointerChange>,
    window: Single<&Window, With<PrimaryWindow>>,
    camera: Res<MapCamera>,
    mut picking: PickingInput,
    mut pointer: ResMut<Pointer>,
    mut commands: Commands,
) {
    let phase = match (*change, &pointer.press, pointer.at) {
        (PointerChange::MoveTo(position), ..) => {
            let pixel = position * window.scale_factor();
            (pointer.at, pointer.has_clicked) = (Some(pixel), pointer.press.is_some());
            if let Some(press) = &mut pointer.press {
                press.dragged |=
                    press.from_pixel.distance(pixel) > CLICK_SLOP * window.scale_factor();
            }
            picking.move_to(position);
            Phase::Move
        }
        (PointerChange::Leave, ..) => {
            pointer.at = None;
            picking.leave();
            Phase::Move
        }
        (PointerChange::Press(button), None, Some(pixel)) => {
            let (on, from) = (pointer.over.clone(), camera.on_map(pixel));
            pointer.press = Some(Press { button, on, from, dragged: false, from_pixel: pixel });
            pointer.has_clicked = true;
            picking.press(button);
            Phase::Begin
        }
        (PointerChange::Release(button), Some(press), _) if press.button == button => {
            picking.release(button);
            Phase::Release
        }
        _ => return,
    };
    commands.run_schedule(Pick);
    commands.run_system_cached_with(act_on_pick, phase);
}

/// Panels and the camera move under a pointer that is standing still.
fn pick_again(mut commands: Commands) {
    commands.run_schedule(Pick);
    commands.run_system_cached_with(act_on_pick, Phase::Move);
}

/// Buttons do not use picking's `Click`, which goes by the node: a panel that changes during a
/// press may have given that node another action.
fn act_on_pick(
    In(phase): In<Phase>,
    zones: Zones,
    camera: Res<MapCamera>,
    mut pointer: ResMut<Pointer>,
    mut commands: Commands,
) {
    pointer.over = zones.picked(pointer.at);
    if let Some(gesture) = pointer.gesture(phase, &camera) {
        commands.trigger(gesture);
    }
    if let Some(press) = pointer.press.take_if(|_| phase == Phase::Release)
        && let Some(action) = press.on.action()
        && press.button == PointerButton::Primary
        && pointer.over.action() == Some(action)
    {
        commands.trigger(Requested(action.clone()));
    }
}

fn let_go_when_unfocused(event: On<WindowInput>, mut commands: Commands) {
    if matches!(&event.0, WindowEvent::WindowFocused(focus) if !focus.focused) {
        commands.trigger(EndDrag);
    }
}

fn end_drag(
    _: On<EndDrag>,
    camera: Res<MapCamera>,
    mut pointer: ResMut<Pointer>,
    mut widget_presses: ResMut<PointerState>,
    mut commands: Commands,
) {
    if let Some(gesture) = pointer.gesture(Phase::Abandon, &camera) {
        commands.trigger(gesture);
    }
    (pointer.press, pointer.spot) = (None, None);
    widget_presses.clear(POINTER);
}
