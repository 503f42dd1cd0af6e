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

impl<B: Backend<Settings: Default>> Mixer<B> {
    pub fn new() -> Option<Self> {
        let limiter = CompressorBuilder::new()
            .threshold(LIMIT_DECIBELS)
            .ratio(20.0)
            .attack_duration(Duration::ZERO)
            .release_duration(Duration::from_millis(200));
        let mut manager = AudioManager::new(AudioManagerSettings {
            main_track_builder: MainTrackBuilder::new().with_effect(limiter),
            internal_buffer_size: BLOCK,
            ..Default::default()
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

    pub fn time(&self) -> f64 {
        self.clock.time().ticks as f64 / TICKS_A_SECOND
    }

    /// A full track drops the clip.
    pub fn play(&mut self, samples: Arc<[f32]>, Playback { bus, at, gain, pan, .. }: Playback) {
        let start = ClockTime::from_ticks_u64(&self.clock, (at * TICKS_A_SECOND) as u64);
        _ = self.tracks[bus as usize].play(Voice::new(samples, start, gain, pan));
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

#[cfg(test)]
mod tests {
    use kira::backend::Renderer;

    use super::*;
    use crate::platform::speaker::output::{ClipId, SAMPLE_RATE};

    /// Twice the clips' rate, as most devices have.
    const RATE: usize = 2 * SAMPLE_RATE as usize;

    struct Offline(Option<Renderer>);

    impl Backend for Offline {
        type Settings = ();
        type Error = ();

        fn setup((): (), _: usize) -> Result<(Self, u32), ()> {
            Ok((Self(None), RATE as u32))
        }

        fn start(&mut self, renderer: Renderer) -> Result<(), ()> {
            self.0 = Some(renderer);
            Ok(())
        }
    }

    /// One second of the left channel, with so many tones of a quarter of a second in its middle.
    fn render(tones: usize, gain: f32) -> Vec<f32> {
        let mut mixer = Mixer::<Offline>::new().unwrap();
        let tone: Arc<[f32]> = (0..SAMPLE_RATE / 4).map(|at| (at as f32 * 0.1).sin()).collect();
        mixer.set_gain(Bus::Effects, gain);
        for _ in 0..tones {
            let (clip, bus) = (ClipId(0), Bus::Effects);
            mixer.play(tone.clone(), Playback { clip, bus, at: 0.5, gain: 0.5, pan: -1.0 });
        }
        let mut stereo = vec![0.0; 2 * RATE];
        let renderer = mixer._manager.backend_mut().0.as_mut().unwrap();
        renderer.on_start_processing();
        renderer.process(&mut stereo, 2);
        stereo.into_iter().step_by(2).collect()
    }

    fn peak(samples: &[f32]) -> f32 {
        samples.iter().fold(0.0, |peak, sample| sample.abs().max(peak))
    }

    #[test]
    fn a_clip_keeps_its_time_length_and_level_at_the_device_s_rate() {
        let heard = render(1, 1.0);
        let is_loud = |sample: &f32| sample.abs() > 0.01;
        let ends = [heard.iter().position(is_loud), heard.iter().rposition(is_loud)];
        let hundredths = ends.map(|end| (end.unwrap() as f32 * 100.0 / RATE as f32).round());
        assert_eq!(hundredths, [50.0, 75.0]);
        assert!((peak(&heard) - 0.5).abs() < 0.01);
    }

    #[test]
    fn the_limiter_keeps_a_pile_of_clips_from_clipping() {
        assert!((0.5..0.9).contains(&peak(&render(12, 1.0))));
    }

    #[test]
    fn no_gain_is_silence() {
        assert!(peak(&render(1, 0.0)) < 1e-6);
    }
}
