//! The mouse, and which of it and the touch screen was used last.
//!
//! Picking's own translation takes a whole frame at once, which loses the order of clicks and keys.

use bevy::{input::ButtonState, prelude::*, window::WindowEvent};

use super::{
    events::WindowInput,
    fingers::Fingers,
    pointer::{Pointer, PointerChange},
};
use crate::window::{pointing::Pointing, sets::GameSystems};

pub fn plugin(app: &mut App) {
    app.init_resource::<LastUsed>()
        .add_observer(track_mouse)
        .add_observer(note_device)
        .add_systems(Update, follow_device.in_set(GameSystems::Control));
}

/// The device that [`Pointing`] has yet to follow.
#[derive(Resource, Default)]
struct LastUsed(Option<Pointing>);

/// While a finger is down, the mouse counts for nothing.
fn track_mouse(
    event: On<WindowInput>,
    fingers: Res<Fingers>,
    mut pointer: ResMut<Pointer>,
    mut commands: Commands,
) {
    let change = match &event.0 {
        _ if fingers.are_down() => return,
        WindowEvent::CursorMoved(moved) => {
            pointer.spot = None;
            PointerChange::MoveTo(moved.position)
        }
        WindowEvent::CursorLeft(_) => PointerChange::Leave,
        WindowEvent::MouseButtonInput(input) => {
            let button = match input.button {
                MouseButton::Left => PointerButton::Primary,
                MouseButton::Right => PointerButton::Secondary,
                MouseButton::Middle => PointerButton::Middle,
                _ => return,
            };
            match input.state {
                ButtonState::Pressed => PointerChange::Press(button),
                ButtonState::Released => PointerChange::Release(button),
            }
        }
        _ => return,
    };
    commands.trigger(change);
}

fn note_device(event: On<WindowInput>, mut last: ResMut<LastUsed>) {
    match event.0 {
        WindowEvent::TouchInput(_) => last.0 = Some(Pointing::Touch),
        WindowEvent::CursorMoved(_) => last.0 = Some(Pointing::Mouse),
        _ => {}
    }
}

/// The panels change with the device, so this waits until nothing is being pressed.
fn follow_device(
    pointer: Res<Pointer>,
    fingers: Res<Fingers>,
    mut last: ResMut<LastUsed>,
    mut pointing: ResMut<Pointing>,
) {
    if let Some(device) = last.0.take_if(|_| pointer.press.is_none() && !fingers.are_down()) {
        pointing.set_if_neq(device);
    }
}
