//! kira's tracks, effects and clock. `web/site/speaker.js` builds the same for a browser.

use std::{sync::Arc, time::Duration};

use kira::{
    AudioManager, AudioManagerSettings, Decibels, Frame, Tween,
    backend::Backend,
    clock::{ClockHandle, ClockSpeed, ClockTime},
    effect::{Effect, compressor::CompressorBuilder, reverb::ReverbBuilder},
    info::Info,
    track::{MainTrackBuilder, TrackBuilder, TrackHandle},
};

use super::{
    output::{Bus, Playback},
    voice::Voice,
};

const TICKS_A_SECOND: f64 = 1000.0;
/// Frames. A clip starts on one of these steps, which are too short to hear.
const BLOCK: usize = 64;
const LIMIT_DECIBELS: f64 = -3.0;

pub struct Mixer<B: Backend> {
    /// Dropping it closes the device.
    _manager: AudioManager<B>,
    clock: ClockHandle,
    /// By [`Bus`].
    tracks: [TrackHandle; 2],
}

impl<B: Backend> Mixer<B> {
    pub fn open() -> Option<Self>
    where
        B::Settings: Default,
    {
        Self::new(Default::default())
    }

    pub fn new(backend_settings: B::Settings) -> Option<Self> {
        let limiter = CompressorBuilder::new()
            .threshold(LIMIT_DECIBELS)
            .ratio(20.0)
            .attack_duration(Duration::ZERO)
            .release_duration(Duration::from_millis(200));
        let mut manager = AudioManager::new(AudioManagerSettings {
            main_track_builder: MainTrackBuilder::new().with_effect(limiter),
            internal_buffer_size: BLOCK,
            capacities: Default::default(),
            backend_settings,
        })
        .ok()?;
        let mut clock = manager.add_clock(ClockSpeed::TicksPerSecond(TICKS_A_SECOND)).ok()?;
        clock.start();
        let reverb = ReverbBuilder::new().feedback(0.84).damping(0.45).mix(0.12);
        // Silent until the settings' volumes arrive.
        let track = || TrackBuilder::new().volume(Decibels::SILENCE);
        let music = track().with_built_effect(Box::new(DenormalGuard)).with_effect(reverb);
        let tracks = [manager.add_sub_track(track()).ok()?, manager.add_sub_track(music).ok()?];
        Some(Self { _manager: manager, clock, tracks })
    }

    #[cfg(test)]
    pub fn backend(&mut self) -> &mut B {
        self._manager.backend_mut()
    }

    pub fn time(&self) -> f64 {
        self.clock.time().ticks as f64 / TICKS_A_SECOND
    }

    /// Says whether the track had room for it.
    pub fn play(
        &mut self,
        samples: Arc<[f32]>,
        Playback { bus, at, gain, pan, .. }: Playback,
    ) -> bool {
        let start = ClockTime::from_ticks_u64(&self.clock, (at * TICKS_A_SECOND) as u64);
        self.tracks[bus as usize].play(Voice::new(samples, start, gain, pan)).is_ok()
    }

    pub fn set_gain(&mut self, bus: Bus, gain: f32) {
        let volume = Decibels((20.0 * gain.log10()).max(Decibels::SILENCE.0));
        let tween = Tween { duration: Duration::from_millis(60), ..Default::default() };
        self.tracks[bus as usize].set_volume(volume, tween);
    }
}

/// An echo that dies away in silence ends among the denormal floats, which are very slow on some
/// processors. An offset far too small to hear keeps it out of them.
struct DenormalGuard;

impl Effect for DenormalGuard {
    fn process(&mut self, input: &mut [Frame], _: f64, _: &Info) {
        input.iter_mut().for_each(|frame| *frame += Frame::from_mono(1e-12));
    }
}
