//! An output for tests. It goes through the real mixer, and then to memory.

use std::sync::{Arc, Mutex, MutexGuard};

use kira::backend::{Backend, Renderer};

use super::{
    mixer::Mixer,
    output::{Bus, ClipId, Output, Playback},
};

/// Its clones share one recording.
#[derive(Clone)]
pub struct Tape(Arc<Mutex<Recording>>);

pub struct Recording {
    mixer: Mixer<Offline>,
    rate: u32,
    pub clips: Vec<Arc<[f32]>>,
    pub played: Vec<Playback>,
    /// The left channel.
    pub samples: Vec<f32>,
    pub is_unplugged: bool,
}

struct Offline(Option<Renderer>);

impl Backend for Offline {
    /// The sample rate.
    type Settings = u32;
    type Error = ();

    fn setup(rate: u32, _: usize) -> Result<(Self, u32), ()> {
        Ok((Self(None), rate))
    }

    fn start(&mut self, renderer: Renderer) -> Result<(), ()> {
        self.0 = Some(renderer);
        Ok(())
    }
}

impl Tape {
    pub fn new(rate: u32) -> Self {
        let mixer = Mixer::new(rate).unwrap();
        let (clips, played, samples) = Default::default();
        let recording = Recording { mixer, rate, clips, played, samples, is_unplugged: false };
        Self(Arc::new(Mutex::new(recording)))
    }

    pub fn recording(&self) -> MutexGuard<'_, Recording> {
        self.0.lock().unwrap()
    }

    /// Its clock moves only here.
    pub fn run(&self, seconds: f64) {
        let mut recording = self.recording();
        let mut stereo = vec![0.0; 2 * (seconds * f64::from(recording.rate)).round() as usize];
        let renderer = recording.mixer.backend().0.as_mut().unwrap();
        renderer.on_start_processing();
        renderer.process(&mut stereo, 2);
        // This is when kira tells the time.
        renderer.on_start_processing();
        recording.samples.extend(stereo.into_iter().step_by(2));
    }
}

impl Output for Tape {
    fn now(&mut self) -> Option<f64> {
        let recording = self.recording();
        (!recording.is_unplugged).then(|| recording.mixer.time())
    }

    fn load(&mut self, samples: &[f32]) -> ClipId {
        let clips = &mut self.recording().clips;
        clips.push(samples.into());
        ClipId(clips.len() - 1)
    }

    fn play(&mut self, playback: Playback) {
        let Recording { mixer, clips, played, .. } = &mut *self.recording();
        assert!(mixer.play(clips[playback.clip.0].clone(), playback), "the track is full");
        played.push(playback);
    }

    fn set_gain(&mut self, bus: Bus, gain: f32) {
        self.recording().mixer.set_gain(bus, gain);
    }
}

pub fn peak(samples: &[f32]) -> f32 {
    samples.iter().fold(0.0, |peak, sample| sample.abs().max(peak))
}

/// The root mean square, in decibels below full scale.
pub fn level(samples: &[f32]) -> f32 {
    let power = samples.iter().map(|&it| f64::from(it * it)).sum::<f64>() / samples.len() as f64;
    10.0 * power.log10() as f32
}

/// The peak of what is left near the highest frequency, where notes have nothing. A jump in the
/// wave leaves a tenth of its size there.
pub fn worst_click(samples: &[f32]) -> f32 {
    let mut rest = samples.to_vec();
    for _ in 0..16 {
        rest = rest.array_windows().map(|[from, to]| (to - from) / 2.0).collect();
    }
    peak(&rest)
}

#[test]
fn a_click_is_told_from_a_note() {
    let mut note = Vec::from_iter((0..1000).map(|at| (at as f32 * 0.5).sin()));
    assert!(worst_click(&note) < 1e-4);
    note[500..].iter_mut().for_each(|sample| *sample += 0.1);
    assert!((0.009..0.011).contains(&worst_click(&note)));
}
