//! The mixer, heard through a tape.

use super::{
    output::{Bus, Output, Playback, SAMPLE_RATE},
    tape::{Tape, peak},
};

/// Twice the clips' rate, as most devices have.
const RATE: u32 = 2 * SAMPLE_RATE;

/// One second, with so many tones of a quarter of a second in its middle.
fn render(tones: usize, gain: Option<f32>) -> Vec<f32> {
    let mut tape = Tape::new(RATE);
    let clip = tape.load(&Vec::from_iter((0..SAMPLE_RATE / 4).map(|at| (at as f32 * 0.1).sin())));
    gain.into_iter().for_each(|gain| tape.set_gain(Bus::Effects, gain));
    for _ in 0..tones {
        tape.play(Playback { clip, bus: Bus::Effects, at: 0.5, gain: 0.5, pan: -1.0 });
    }
    tape.run(1.0);
    std::mem::take(&mut tape.recording().samples)
}

#[test]
fn a_clip_keeps_its_time_length_and_level_at_the_device_s_rate() {
    let heard = render(1, Some(1.0));
    let is_loud = |sample: &f32| sample.abs() > 0.01;
    let ends = [heard.iter().position(is_loud), heard.iter().rposition(is_loud)];
    let hundredths = ends.map(|end| (end.unwrap() as f32 * 100.0 / RATE as f32).round());
    assert_eq!(hundredths, [50.0, 75.0]);
    assert!((peak(&heard) - 0.5).abs() < 0.01);
}

#[test]
fn the_limiter_keeps_a_pile_of_clips_from_clipping() {
    assert!((0.5..0.9).contains(&peak(&render(12, Some(1.0)))));
}

#[test]
fn a_bus_is_silent_at_no_gain_and_until_it_is_given_one() {
    assert!(peak(&render(1, Some(0.0))) < 1e-6 && peak(&render(1, None)) < 1e-6);
}
