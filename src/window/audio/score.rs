//! From written notes to samples.

use std::{collections::HashMap, f32::consts::TAU};

use bevy::prelude::*;

use crate::{
    assets,
    formats::sounds::{self, Cue, Piece, Voice, pitch},
};

pub const SAMPLES_A_SECOND: u32 = 22_050;

pub fn synthesise() -> HashMap<Cue, Vec<f32>> {
    let score = sounds::read().expect(assets::CHECKED);
    score.into_iter().map(|(cue, piece)| (cue, piece.samples())).collect()
}

impl Piece {
    /// In a loop, the last notes ring on into the first, so that there is no seam.
    fn samples(&self) -> Vec<f32> {
        let at = |seconds: f32| (seconds * SAMPLES_A_SECOND as f32) as usize;
        let length = |voice: &Voice| {
            voice.beats().count() as f32 * self.beat + if self.loops { 0.0 } else { voice.rings }
        };
        let mut samples =
            vec![0.0; self.voices.iter().map(|voice| at(length(voice))).max().unwrap_or(0)];
        let wrap = samples.len();
        for voice in &self.voices {
            for (beat, hertz) in
                voice.beats().enumerate().filter_map(|(beat, note)| Some((beat, pitch(note)?)))
            {
                for offset in 0..at(voice.rings) {
                    samples[(at(beat as f32 * self.beat) + offset) % wrap] +=
                        voice.sound(hertz, offset as f32 / SAMPLES_A_SECOND as f32);
                }
            }
        }
        samples
    }
}

impl Voice {
    /// A plucked note: it starts too softly to click, and its overtones die first.
    fn sound(&self, hertz: f32, seconds: f32) -> f32 {
        let (attack, left) = ((seconds / 0.004).min(1.0), 1.0 - seconds / self.rings);
        let partial = |(strength, number): (&f32, i32)| {
            strength * left.powi(2 + number) * (TAU * hertz * number as f32 * seconds).sin()
        };
        attack * self.overtones.iter().zip(1..).map(partial).sum::<f32>()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_cue_can_be_heard_and_none_clips() {
        let sounds = synthesise();
        assert_eq!(sounds.len(), Cue::Music as usize + 1);
        for (cue, samples) in sounds {
            let peak = samples.iter().fold(0.0, |peak: f32, sample| peak.max(sample.abs()));
            assert!((0.05..1.0).contains(&peak), "{cue:?} peaks at {peak}");
            assert!((samples[0] - samples[samples.len() - 1]).abs() < 0.05, "{cue:?} has a seam");
        }
    }

    #[test]
    fn every_word_of_the_score_is_a_note_or_a_rest() {
        assert_eq!((pitch("A4"), pitch("A5"), pitch(".")), (Some(440.0), Some(880.0), None));
        let score = sounds::read().unwrap();
        for word in score.values().flat_map(|piece| &piece.voices).flat_map(Voice::beats) {
            assert!(word == "." || pitch(word).is_some(), "{word}");
        }
    }
}
