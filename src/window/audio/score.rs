//! From written notes to samples.

use std::{collections::HashMap, f32::consts::TAU};

use bevy::prelude::*;
use serde::Deserialize;

use super::cue::Cue;
use crate::assets;

pub const SAMPLES_A_SECOND: u32 = 22_050;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Piece {
    /// Seconds.
    beat: f32,
    #[serde(default)]
    loops: bool,
    voices: Vec<Voice>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Voice {
    /// The strength of the note itself and of each overtone in turn.
    overtones: Vec<f32>,
    /// Seconds until a note has died away.
    rings: f32,
    notes: String,
}

pub fn synthesise() -> HashMap<Cue, Vec<f32>> {
    let score: HashMap<Cue, Piece> = assets::text("sounds.toml")
        .and_then(|text| toml::from_str(text).ok())
        .expect("the built-in score is tested");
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
    fn beats(&self) -> impl Iterator<Item = &str> {
        self.notes.split_whitespace().filter(|&word| word != "|")
    }

    /// A plucked note: it starts too softly to click, and its overtones die first.
    fn sound(&self, hertz: f32, seconds: f32) -> f32 {
        let (attack, left) = ((seconds / 0.004).min(1.0), 1.0 - seconds / self.rings);
        let partial = |(strength, number): (&f32, i32)| {
            strength * left.powi(2 + number) * (TAU * hertz * number as f32 * seconds).sin()
        };
        attack * self.overtones.iter().zip(1..).map(partial).sum::<f32>()
    }
}

/// "A4" is 440. A rest has none.
fn pitch(note: &str) -> Option<f32> {
    let (name, octave) = note.split_at_checked(note.len() - 1)?;
    let semitone = ["C", "C#", "D", "D#", "E", "F", "F#", "G", "G#", "A", "A#", "B"]
        .iter()
        .position(|&known| known == name)?;
    Some(440.0 * ((semitone as f32 - 9.0) / 12.0 + octave.parse::<f32>().ok()? - 4.0).exp2())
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
        let score: HashMap<Cue, Piece> =
            toml::from_str(assets::text("sounds.toml").unwrap()).unwrap();
        for word in score.values().flat_map(|piece| &piece.voices).flat_map(Voice::beats) {
            assert!(word == "." || pitch(word).is_some(), "{word}");
        }
    }
}
