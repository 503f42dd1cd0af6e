//! One clip in play. kira's own sounds work out their volume and panning afresh for every sample,
//! which would be most of what a paused game costs.

use std::{convert::Infallible, f32::consts::FRAC_PI_4, sync::Arc};

use kira::{
    Frame,
    clock::ClockTime,
    info::{Info, WhenToStart},
    sound::{Sound, SoundData},
};

use super::output::SAMPLE_RATE;

pub struct Voice {
    samples: Arc<[f32]>,
    start: ClockTime,
    gains: Frame,
    /// In samples.
    position: f64,
}

impl Voice {
    /// It is panned for equal power, as in Web Audio.
    pub fn new(samples: Arc<[f32]>, start: ClockTime, gain: f32, pan: f32) -> Self {
        let (right, left) = ((pan + 1.0) * FRAC_PI_4).sin_cos();
        Self { samples, start, gains: Frame::new(left, right) * gain, position: 0.0 }
    }
}

impl SoundData for Voice {
    type Error = Infallible;
    type Handle = ();

    fn into_sound(self) -> Result<(Box<dyn Sound>, ()), Infallible> {
        Ok((Box::new(self), ()))
    }
}

impl Sound for Voice {
    fn process(&mut self, out: &mut [Frame], dt: f64, info: &Info) {
        out.fill(Frame::ZERO);
        if info.when_to_start(self.start) != WhenToStart::Now {
            return;
        }
        let (samples, step) = (&*self.samples, dt * f64::from(SAMPLE_RATE));
        for frame in out {
            let index = self.position as usize;
            let Some(&[from, to]) = samples.get(index..index + 2) else { break };
            let sample = from + (to - from) * (self.position - index as f64) as f32;
            *frame = Frame { left: self.gains.left * sample, right: self.gains.right * sample };
            self.position += step;
        }
    }

    fn finished(&self) -> bool {
        self.position as usize + 2 > self.samples.len()
    }
}
