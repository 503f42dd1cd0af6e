//! The mouse and fingers, as one pointer.
//!
//! Picking's own translation takes a whole frame at once, which loses the order of clicks and keys.

use bevy::{
    input::{ButtonState, touch::TouchPhase},
    prelude::*,
    window::WindowEvent,
};

use super::{
    events::WindowInput,
    pointer::{EndDrag, Pointer, PointerChange},
};

pub fn plugin(app: &mut App) {
    app.init_resource::<Finger>().add_observer(track_mouse).add_observer(track_fingers);
}

/// The touch that is the pointer. Until it lifts, other fingers and the mouse count for nothing.
#[derive(Resource, Default)]
struct Finger(Option<u64>);

fn track_mouse(event: On<WindowInput>, finger: Res<Finger>, mut commands: Commands) {
    let change = match &event.0 {
        _ if finger.0.is_some() => return,
        WindowEvent::CursorMoved(moved) => PointerChange::MoveTo(moved.position),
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

fn track_fingers(
    event: On<WindowInput>,
    pointer: Res<Pointer>,
    mut finger: ResMut<Finger>,
    mut commands: Commands,
) {
    let touch = match &event.0 {
        WindowEvent::TouchInput(touch) => touch,
        // The window may never hear that the finger has lifted.
        WindowEvent::WindowFocused(focus) if !focus.focused && finger.0.is_some() => {
            commands.trigger(EndDrag);
            return lift(&mut finger, &mut commands);
        }
        _ => return,
    };
    match touch.phase {
        TouchPhase::Started if finger.0.is_none() && pointer.press.is_none() => {
            finger.0 = Some(touch.id);
            commands.trigger(PointerChange::MoveTo(touch.position));
            commands.trigger(PointerChange::Press(PointerButton::Primary));
        }
        _ if finger.0 != Some(touch.id) => {}
        TouchPhase::Started | TouchPhase::Moved => {
            commands.trigger(PointerChange::MoveTo(touch.position));
        }
        TouchPhase::Ended => {
            commands.trigger(PointerChange::MoveTo(touch.position));
            commands.trigger(PointerChange::Release(PointerButton::Primary));
            lift(&mut finger, &mut commands);
        }
        TouchPhase::Canceled => {
            commands.trigger(EndDrag);
            lift(&mut finger, &mut commands);
        }
    }
}

/// A finger does not hover.
fn lift(finger: &mut Finger, commands: &mut Commands) {
    finger.0 = None;
    commands.trigger(PointerChange::Leave);
}
