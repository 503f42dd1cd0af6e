//! Whether the player is at the window.

use bevy::{input::touch::TouchPhase, prelude::*, time::TimeSystems, window::WindowEvent};

pub fn plugin(app: &mut App) {
    app.init_resource::<Presence>().add_systems(First, track_presence.after(TimeSystems));
}

#[derive(Resource, Default, Clone, Copy, PartialEq)]
pub struct Presence {
    is_unfocused: bool,
    is_hidden: bool,
}

impl Presence {
    pub fn is_away(&self) -> bool {
        self.is_unfocused || self.is_hidden
    }
}

/// It counts as changed even if the player has gone and come back between two frames.
pub fn track_presence(mut events: MessageReader<WindowEvent>, mut presence: ResMut<Presence>) {
    for event in events.read() {
        let mut now = *presence;
        match event {
            WindowEvent::WindowFocused(event) => now.is_unfocused = !event.focused,
            WindowEvent::WindowOccluded(event) => now.is_hidden = event.occluded,
            // Not every system gives the focus to a window that is pressed.
            WindowEvent::MouseButtonInput(input) if input.state.is_pressed() => now = default(),
            WindowEvent::TouchInput(touch) if touch.phase == TouchPhase::Started => now = default(),
            _ => {}
        }
        presence.set_if_neq(now);
    }
}
