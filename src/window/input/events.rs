//! The window's events, one at a time.

use bevy::{prelude::*, window::WindowEvent};

use crate::window::sets::GameSystems;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, relay_window_events.in_set(GameSystems::Input));
}

/// One window event. Each is handled to the end before the next, so a slow frame cannot swap a
/// key and a click.
#[derive(Event)]
pub struct WindowInput(pub WindowEvent);

fn relay_window_events(mut events: MessageReader<WindowEvent>, mut commands: Commands) {
    let mut events = events.read().peekable();
    while let Some(event) = events.next() {
        // X11 moves the cursor to a finger just before it reports the finger.
        let is_echo = matches!(
            (event, events.peek()),
            (WindowEvent::CursorMoved(cursor), Some(WindowEvent::TouchInput(touch)))
                if cursor.position.distance(touch.position) < 1.0
        );
        if !is_echo {
            commands.trigger(WindowInput(event.clone()));
        }
    }
}
