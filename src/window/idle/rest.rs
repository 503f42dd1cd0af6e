//! When the window rests. It then has a frame only for input, and for a slow heartbeat.

use std::time::Duration;

use bevy::{
    ecs::message::signal_message_update_system,
    prelude::*,
    time::TimeReceiver,
    window::WindowEvent,
    winit::{UpdateMode, WinitSettings},
};

use super::motion::Motion;
use crate::window::presence::{Presence, track_presence};

pub fn plugin(app: &mut App) {
    // With this, a frame's time is when an earlier one was drawn, and a rest would show up late.
    app.world_mut().remove_resource::<TimeReceiver>();
    app.init_resource::<Rest>()
        .init_resource::<WinitSettings>()
        .add_systems(First, wake_on_input.after(track_presence))
        // Bevy drops old messages only after a fixed step. In a pause they would pile up, and one
        // `RequestRedraw` would be obeyed for ever.
        .add_systems(Last, (settle, signal_message_update_system));
}

/// It serves timers and signals, and music, which is scheduled a second or more ahead.
const HEARTBEAT: Duration = Duration::from_millis(800);
/// Longer than the delays that follow input, such as a long press.
const LINGER: Duration = Duration::from_secs(1);
/// However slow they are, since a change can take a few frames to reach the screen.
const LINGER_FRAMES: u32 = 4;

/// How long nothing has happened for.
#[derive(Resource, Default)]
pub struct Rest {
    time: Duration,
    frames: u32,
    is_heartbeat: bool,
}

impl Rest {
    pub fn is_resting(&self) -> bool {
        self.time >= LINGER && self.frames >= LINGER_FRAMES
    }

    /// A frame that comes before its time may be the system asking for the picture again.
    pub fn needs_drawing(&self) -> bool {
        !self.is_resting() || !self.is_heartbeat
    }
}

/// The time spent at rest or in a hidden tab is left out, so that nothing leaps ahead.
fn wake_on_input(
    mut events: MessageReader<WindowEvent>,
    presence: Res<Presence>,
    mut rest: ResMut<Rest>,
    (mut real, mut play, mut time): (ResMut<Time<Real>>, ResMut<Time<Virtual>>, ResMut<Time>),
) {
    // The mouse's own motion is reported wherever the pointer is.
    if events.read().filter(|event| !matches!(event, WindowEvent::MouseMotion(_))).count() == 0 {
        return;
    }
    if std::mem::take(&mut *rest).is_resting() || presence.is_changed() {
        real.advance_by(Duration::ZERO);
        play.advance_by(Duration::ZERO);
        *time = play.as_generic();
    }
}

fn settle(
    mut motion: Motion,
    (real, play): (Res<Time<Real>>, Res<Time<Virtual>>),
    mut rest: ResMut<Rest>,
    mut settings: ResMut<WinitSettings>,
) {
    *rest = match motion.take() || !play.is_paused() {
        true => default(),
        false => Rest {
            time: rest.time + real.delta(),
            frames: rest.frames.saturating_add(1),
            is_heartbeat: real.delta() > HEARTBEAT.mul_f32(0.75),
        },
    };
    let slow = UpdateMode::reactive_low_power(HEARTBEAT);
    *settings = match rest.is_resting() {
        true => WinitSettings { focused_mode: slow, unfocused_mode: slow },
        false => WinitSettings::game(),
    };
}
