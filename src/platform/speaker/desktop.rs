//! The desktop's sound device, which may be slow to open, absent, or stop at any time.

use std::{
    sync::Arc,
    thread::{self, JoinHandle},
    time::Duration,
};

#[cfg(not(target_os = "linux"))]
use kira::DefaultBackend as SystemBackend;

#[cfg(target_os = "linux")]
use super::pulse::PulseBackend as SystemBackend;
use super::{
    mixer::Mixer,
    output::{Bus, ClipId, Output, Playback},
};
use crate::platform::clock::Deadline;

/// A clock that has stood still for this long has no device behind it. Whatever was played then
/// would pile up, and burst out if the device came back.
const STALL: Duration = Duration::from_millis(300);

pub struct Device {
    opening: Option<JoinHandle<Option<Mixer<SystemBackend>>>>,
    mixer: Option<Mixer<SystemBackend>>,
    clips: Vec<Arc<[f32]>>,
    last_time: f64,
    stalls: Deadline,
}

impl Device {
    pub fn open() -> Self {
        let opening = thread::Builder::new().name("speaker".into()).spawn(Mixer::open);
        Self {
            opening: opening.ok(),
            mixer: None,
            clips: Vec::new(),
            last_time: 0.0,
            stalls: Deadline::after(Duration::ZERO),
        }
    }
}

impl Output for Device {
    fn now(&mut self) -> Option<f64> {
        if let Some(opened) = self.opening.take_if(|thread| thread.is_finished()) {
            self.mixer = opened.join().ok().flatten();
        }
        let time = self.mixer.as_ref()?.time();
        if time > self.last_time {
            (self.last_time, self.stalls) = (time, Deadline::after(STALL));
        }
        (!self.stalls.has_passed()).then_some(time)
    }

    fn load(&mut self, samples: &[f32]) -> ClipId {
        self.clips.push(samples.into());
        ClipId(self.clips.len() - 1)
    }

    fn play(&mut self, playback: Playback) {
        if let (Some(mixer), Some(samples)) = (&mut self.mixer, self.clips.get(playback.clip.0)) {
            mixer.play(samples.clone(), playback);
        }
    }

    fn set_gain(&mut self, bus: Bus, gain: f32) {
        if let Some(mixer) = &mut self.mixer {
            mixer.set_gain(bus, gain);
        }
    }
}
