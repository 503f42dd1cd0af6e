//! The tunes in `assets/music`, arranged into plain lists of notes.

use std::{collections::BTreeMap, f32::consts::PI};

use serde::Deserialize;
use toml::Spanned;

use super::{
    backing::Backing,
    instruments::{Instruments, Note, Tone},
    notation::{Line, Pitch},
};
use crate::{assets::Asset, bad_input::BadInput, catalogue::within};

const MELODY_GAIN: f32 = 0.3;
const PHRASE_BARS: f32 = 4.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Mood {
    Day,
    Night,
    Puzzle,
}

impl Mood {
    pub const ALL: [Self; 3] = [Self::Day, Self::Night, Self::Puzzle];

    fn file(self) -> &'static str {
        match self {
            Self::Day => "music/day.toml",
            Self::Night => "music/night.toml",
            Self::Puzzle => "music/puzzle.toml",
        }
    }
}

#[derive(Default)]
pub struct Tune {
    /// In order of time.
    pub notes: Vec<Note>,
    pub seconds: f32,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Score {
    /// Beats a minute.
    tempo: f32,
    /// To a bar.
    beats: usize,
    /// The share of a beat by which its second half comes late.
    #[serde(default)]
    swing: f32,
    form: Vec<Spanned<Passage>>,
    sections: BTreeMap<String, Section>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Section {
    chords: Line<String>,
    melody: Option<Line<Pitch>>,
}

/// One playing of a section.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Passage {
    section: String,
    /// The instrument that has the melody. With none, the melody rests.
    lead: Option<String>,
    /// By which the melody is moved.
    #[serde(default)]
    octaves: i8,
    backing: Vec<String>,
}

/// There is at least one, and they come in the order of their names.
pub fn read_tunes(mood: Mood, instruments: &Instruments) -> Result<Vec<Tune>, BadInput> {
    let (backing, file) = (Backing::read(instruments)?, Asset::open(mood.file())?);
    let mut tunes = Vec::new();
    for (name, score) in file.parse::<BTreeMap<Spanned<String>, Score>>()? {
        score.check().map_err(|cause| file.error_at(name.span().start, cause))?;
        let mut tune = Tune::default();
        for passage in &score.form {
            score
                .append(passage.get_ref(), &backing, instruments, &mut tune)
                .map_err(|cause| file.error_at(passage.span().start, cause))?;
        }
        tune.notes.sort_by(|a, b| a.at.total_cmp(&b.at));
        tunes.push(tune);
    }
    if tunes.is_empty() { Err(file.error_at(0, "the game needs a tune")) } else { Ok(tunes) }
}

impl Score {
    fn check(&self) -> Result<(), String> {
        within("tempo", self.tempo, 20.0..=240.0)?;
        within("beats", self.beats, 2..=12)?;
        within("swing", self.swing, 0.0..=0.25)?;
        within("the number of passages", self.form.len(), 1..=100)?;
        let check = |(name, section): (_, &Section)| {
            section.check(self.beats).map_err(|cause| format!("in section {name}, {cause}"))
        };
        self.sections.iter().try_for_each(check)
    }

    fn append(
        &self,
        passage: &Passage,
        backing: &Backing,
        instruments: &Instruments,
        tune: &mut Tune,
    ) -> Result<(), String> {
        within("octaves", passage.octaves, -2..=2)?;
        let section = self.sections.get(&passage.section);
        let section =
            section.ok_or_else(|| format!("there is no section {:?}", passage.section))?;
        let mut play = |bar: usize, share: f32, tone: Tone, gain: f32| {
            let at = tune.seconds + self.seconds(bar, share);
            tune.notes.push(Note { at, tone, gain: gain * self.stress(bar, share) });
        };
        if let (Some(lead), Some(melody)) = (&passage.lead, &section.melody) {
            let instrument = instruments.named(lead)?;
            for (bar, notes) in melody.bars().iter().enumerate() {
                for (share, pitch) in notes.onsets() {
                    let pitch = pitch.raised(12 * passage.octaves);
                    play(bar, share, Tone { instrument, pitch }, MELODY_GAIN);
                }
            }
        }
        for name in &passage.backing {
            let pattern = backing.pattern(name)?;
            pattern.notes.check_metre(self.beats).map_err(|cause| format!("in {name}, {cause}"))?;
            let instrument = instruments.named(&pattern.instrument)?;
            let bars = section.chords.bars().iter().zip(pattern.notes.bars().iter().cycle());
            for (bar, (chords, numbers)) in bars.enumerate() {
                for (share, &number) in numbers.onsets() {
                    let begun = chords.onsets().take_while(|&(from, _)| from <= share);
                    if let Some((_, chord)) = begun.last() {
                        let pitch = backing.pitch(chord, number)?;
                        play(bar, share, Tone { instrument, pitch }, pattern.gain);
                    }
                }
            }
        }
        tune.seconds += self.seconds(section.chords.bars().len(), 0.0);
        Ok(())
    }

    fn seconds(&self, bar: usize, share: f32) -> f32 {
        let beat = share * self.beats as f32;
        let lateness = self.swing * (1.0 - (2.0 * beat.fract() - 1.0).abs());
        ((bar * self.beats) as f32 + beat + lateness) * 60.0 / self.tempo
    }

    /// A player leans on the beat, and swells towards the middle of a phrase.
    fn stress(&self, bar: usize, share: f32) -> f32 {
        let beat = share * self.beats as f32;
        let accent = match beat {
            0.0 => 1.0,
            _ if (beat - beat.round()).abs() < 0.01 => 0.88,
            _ => 0.76,
        };
        accent * (0.82 + 0.18 * (PI * ((bar as f32 + share) / PHRASE_BARS).fract()).sin())
    }
}

impl Section {
    fn check(&self, beats: usize) -> Result<(), String> {
        self.chords.check_metre(beats)?;
        self.melody.iter().try_for_each(|melody| {
            let bars = self.chords.bars().len();
            within("the melody's bars", melody.bars().len(), bars..=bars)?;
            melody.check_metre(beats)
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_mood_plays_for_many_minutes_before_it_repeats() {
        let instruments = Instruments::read().unwrap();
        for mood in Mood::ALL {
            let tunes = read_tunes(mood, &instruments).unwrap();
            let minutes = tunes.iter().map(|tune| tune.seconds).sum::<f32>() / 60.0;
            assert!(tunes.len() >= 3 && minutes > 9.0, "{mood:?} lasts {minutes} minutes");
        }
    }
}
