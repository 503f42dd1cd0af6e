//! `assets/instruments.toml`, and the notes that are played on them.

use std::{collections::BTreeMap, ops::Index};

use serde::Deserialize;
use toml::Spanned;

use super::notation::Pitch;
use crate::{assets::Asset, bad_input::BadInput, catalogue::within};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Instrument {
    /// Sine waves: a multiple of the pitch, a strength, and the seconds in which it falls to a third.
    #[serde(default)]
    pub partials: Vec<[f32; 3]>,
    /// A hiss round a multiple of the pitch, with the same three numbers.
    pub noise: Option<[f32; 3]>,
    /// Seconds until a note is at its loudest.
    pub attack: f32,
    /// Seconds until it has gone.
    pub rings: f32,
    /// The semitones by which it slides in that time.
    #[serde(default)]
    pub glide: f32,
    #[serde(default)]
    pub pan: f32,
}

impl Instrument {
    fn check(&self) -> Result<(), String> {
        within("rings", self.rings, 0.01..=6.0)?;
        within("attack", self.attack, 0.001..=self.rings)?;
        within("glide", self.glide, -24.0..=24.0)?;
        within("pan", self.pan, -1.0..=1.0)?;
        within("the number of partials", self.partials.len(), 0..=12)?;
        self.partials.iter().chain(&self.noise).try_for_each(|&[multiple, strength, decay]| {
            within("a multiple", multiple, 0.25..=32.0)?;
            within("a strength", strength, 0.0..=1.0)?;
            within("a decay", decay, 0.001..=60.0)
        })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct InstrumentId(usize);

/// Every note of one tone sounds the same, but for its gain.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Tone {
    pub instrument: InstrumentId,
    pub pitch: Pitch,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Note {
    /// Seconds from the start.
    pub at: f32,
    pub tone: Tone,
    pub gain: f32,
}

pub struct Instruments(Vec<(Spanned<String>, Instrument)>);

impl Instruments {
    pub fn read() -> Result<Self, BadInput> {
        let file = Asset::open("instruments.toml")?;
        let by_name: BTreeMap<Spanned<String>, Instrument> = file.parse()?;
        for (name, instrument) in &by_name {
            instrument.check().map_err(|cause| file.error_at(name.span().start, cause))?;
        }
        Ok(Self(by_name.into_iter().collect()))
    }

    pub fn named(&self, name: &str) -> Result<InstrumentId, String> {
        let index = self.0.iter().position(|(known, _)| known.get_ref() == name);
        index.map(InstrumentId).ok_or_else(|| format!("there is no instrument {name:?}"))
    }
}

impl Index<InstrumentId> for Instruments {
    type Output = Instrument;

    fn index(&self, id: InstrumentId) -> &Instrument {
        &self.0[id.0].1
    }
}
