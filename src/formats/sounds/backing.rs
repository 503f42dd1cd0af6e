//! `assets/music/backing.toml`: the chords, and the patterns in which they are played.

use std::collections::BTreeMap;

use serde::Deserialize;
use toml::Spanned;

use super::{
    instruments::Instruments,
    notation::{Line, Pitch},
};
use crate::{assets::Asset, bad_input::BadInput, catalogue::within};

const CHORD_NOTES: usize = 5;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Backing {
    chords: BTreeMap<Spanned<String>, Line<Pitch>>,
    patterns: BTreeMap<Spanned<String>, Pattern>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Pattern {
    pub instrument: String,
    pub gain: f32,
    /// The notes of whatever chord is in force, numbered from 1 at the bass.
    pub notes: Line<usize>,
}

impl Backing {
    pub fn read(instruments: &Instruments) -> Result<Self, BadInput> {
        let file = Asset::open("music/backing.toml")?;
        let backing: Self = file.parse()?;
        for (name, chord) in &backing.chords {
            within("a chord's notes", chord.steps().flatten().count(), CHORD_NOTES..=CHORD_NOTES)
                .map_err(|cause| file.error_at(name.span().start, cause))?;
        }
        for (name, pattern) in &backing.patterns {
            pattern.check(instruments).map_err(|cause| file.error_at(name.span().start, cause))?;
        }
        Ok(backing)
    }

    pub fn pattern(&self, name: &str) -> Result<&Pattern, String> {
        self.patterns.get(name).ok_or_else(|| format!("there is no pattern {name:?}"))
    }

    pub fn pitch(&self, chord: &str, number: usize) -> Result<Pitch, String> {
        let pitch = self.chords.get(chord).and_then(|it| it.steps().flatten().nth(number - 1));
        pitch.copied().ok_or_else(|| format!("there is no chord {chord:?}"))
    }
}

impl Pattern {
    fn check(&self, instruments: &Instruments) -> Result<(), String> {
        instruments.named(&self.instrument)?;
        within("gain", self.gain, 0.0..=1.0)?;
        let mut numbers = self.notes.steps().flatten();
        numbers.try_for_each(|&number| within("a chord's note", number, 1..=CHORD_NOTES))
    }
}
