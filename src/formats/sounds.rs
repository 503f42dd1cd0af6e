//! The score of every sound, `assets/sounds.toml`.

use std::collections::HashMap;

use serde::Deserialize;
use toml::Spanned;

use crate::{assets::Asset, bad_input::BadInput, catalogue::within};

/// Of any one voice, which is synthesised whole at the start.
const MOST_SECONDS: f32 = 600.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Cue {
    Click,
    Order,
    Place,
    Remove,
    PickUp,
    PutDown,
    Refusal,
    Wish,
    Heart,
    Fanfare,
    Music,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Piece {
    /// Seconds.
    pub beat: f32,
    #[serde(default)]
    #[cfg_attr(not(any(test, feature = "sound")), allow(dead_code))]
    pub loops: bool,
    pub voices: Vec<Voice>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Voice {
    /// The strength of the note itself and of each overtone in turn.
    pub overtones: Vec<f32>,
    /// Seconds until a note has died away.
    pub rings: f32,
    pub notes: String,
}

/// It has a piece for every cue.
pub fn read() -> Result<HashMap<Cue, Piece>, BadInput> {
    let file = Asset::open("sounds.toml")?;
    let score: HashMap<Spanned<Cue>, Piece> = file.parse()?;
    let mut pieces: Vec<_> = score.into_iter().collect();
    pieces.sort_by_key(|(cue, _)| cue.span().start);
    for (cue, piece) in &pieces {
        piece.check().map_err(|cause| file.error_at(cue.span().start, cause))?;
    }
    let score: HashMap<_, _> =
        pieces.into_iter().map(|(cue, piece)| (cue.into_inner(), piece)).collect();
    let built_in: HashMap<Cue, Piece> = Asset::built_in("sounds.toml")?.parse()?;
    match built_in.keys().filter(|cue| !score.contains_key(cue)).min_by_key(|&&cue| cue as u8) {
        Some(cue) => Err(file.error_at(0, format!("the game needs a sound for {cue:?}"))),
        None => Ok(score),
    }
}

impl Piece {
    fn check(&self) -> Result<(), String> {
        within("beat", self.beat, 0.001..=10.0)?;
        within("the number of voices", self.voices.len(), 1..=16)?;
        self.voices.iter().try_for_each(|voice| voice.check(self.beat))
    }
}

impl Voice {
    pub fn beats(&self) -> impl Iterator<Item = &str> {
        self.notes.split_whitespace().filter(|&word| word != "|")
    }

    fn check(&self, beat: f32) -> Result<(), String> {
        within("rings", self.rings, 0.001..=10.0)?;
        within("the number of overtones", self.overtones.len(), 1..=16)?;
        self.overtones.iter().try_for_each(|&it| within("an overtone", it, 0.0..=1.0))?;
        within(
            "a voice's length in seconds",
            self.beats().count() as f32 * beat,
            0.001..=MOST_SECONDS,
        )?;
        let wrong = self.beats().find(|&word| word != "." && pitch(word).is_none());
        wrong.map_or(Ok(()), |word| Err(format!("{word:?} is not a note, such as A4, or a rest")))
    }
}

/// "A4" is 440. A rest has none.
pub fn pitch(note: &str) -> Option<f32> {
    let (name, octave) = note.split_at_checked(note.len() - 1)?;
    let semitone = ["C", "C#", "D", "D#", "E", "F", "F#", "G", "G#", "A", "A#", "B"]
        .iter()
        .position(|&known| known == name)?;
    Some(440.0 * ((semitone as f32 - 9.0) / 12.0 + octave.parse::<f32>().ok()? - 4.0).exp2())
}
