//! `assets/sounds.toml`: the notes of each sound effect.

use std::collections::BTreeMap;

use serde::{Deserialize, de::IgnoredAny};
use toml::Spanned;

use super::{
    cue::Cue,
    instruments::{Instruments, Note, Tone},
    notation::{Line, Pitch},
};
use crate::{assets::Asset, bad_input::BadInput, catalogue::within};

const FILE: &str = "sounds.toml";

pub struct Effect {
    pub notes: Vec<Note>,
    /// The seconds that must pass before it sounds again.
    pub gap: f32,
    /// Semitones that are added in turn, so that it does not hammer on one pitch. Never empty.
    pub variations: Vec<i8>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Row {
    /// Seconds from one word of `notes` to the next.
    step: f32,
    gap: f32,
    #[serde(default)]
    variations: Vec<i8>,
    voices: Vec<Voice>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Voice {
    instrument: String,
    gain: f32,
    notes: Line<Pitch>,
}

/// It has an effect for every cue.
pub fn read_effects(instruments: &Instruments) -> Result<BTreeMap<Cue, Effect>, BadInput> {
    let file = Asset::open(FILE)?;
    let mut effects = BTreeMap::new();
    for (cue, row) in file.parse::<BTreeMap<Spanned<Cue>, Row>>()? {
        let effect = row.effect(instruments).map_err(|why| file.error_at(cue.span().start, why))?;
        effects.insert(cue.into_inner(), effect);
    }
    let needed: BTreeMap<Cue, IgnoredAny> = Asset::built_in(FILE)?.parse()?;
    match needed.keys().find(|cue| !effects.contains_key(cue)) {
        Some(cue) => Err(file.error_at(0, format!("the game needs a sound for {cue:?}"))),
        None => Ok(effects),
    }
}

impl Row {
    fn effect(self, instruments: &Instruments) -> Result<Effect, String> {
        within("step", self.step, 0.001..=1.0)?;
        within("gap", self.gap, 0.03..=600.0)?;
        let mut notes = Vec::new();
        for Voice { instrument, gain, notes: line } in self.voices {
            within("gain", gain, 0.0..=1.0)?;
            within("the number of steps", line.steps().count(), 1..=32)?;
            let instrument = instruments.named(&instrument)?;
            for (index, pitches) in line.steps().enumerate() {
                let at = index as f32 * self.step;
                let tones = pitches.iter().map(|&pitch| Tone { instrument, pitch });
                notes.extend(tones.map(|tone| Note { at, tone, gain }));
            }
        }
        let variations = if self.variations.is_empty() { vec![0] } else { self.variations };
        Ok(Effect { notes, gap: self.gap, variations })
    }
}
