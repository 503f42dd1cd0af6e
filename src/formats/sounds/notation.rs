//! Notes as text. `|` ends a bar, the words of a bar share its time equally, `.` is a rest, and
//! `+` joins what sounds together.

use std::{fmt::Display, str::FromStr};

use serde::Deserialize;

/// A MIDI note number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Pitch(pub i16);

impl Pitch {
    pub fn hertz(self) -> f32 {
        440.0 * (f32::from(self.0 - 69) / 12.0).exp2()
    }

    pub fn raised(self, semitones: i8) -> Self {
        Self(self.0 + i16::from(semitones))
    }
}

impl FromStr for Pitch {
    type Err = &'static str;

    fn from_str(word: &str) -> Result<Self, Self::Err> {
        let wrong = "not a note, such as A4, F#5 or Bb3, or a rest";
        let (letter, accidental, octave) = match *word.as_bytes() {
            [letter, octave] => (letter, 0, octave),
            [letter, b'#', octave] => (letter, 1, octave),
            [letter, b'b', octave] => (letter, -1, octave),
            _ => return Err(wrong),
        };
        let step = b"C D EF G A B".iter().position(|&known| known == letter).ok_or(wrong)?;
        let octave = char::from(octave).to_digit(9).ok_or(wrong)?;
        Ok(Self(12 * (octave as i16 + 1) + step as i16 + accidental))
    }
}

/// Notes, chords or a chord's numbered notes, bar by bar. No bar is empty, and there is at least one.
#[derive(Debug, Deserialize)]
#[serde(try_from = "String", bound = "T: FromStr<Err: Display>")]
pub struct Line<T>(Vec<Bar<T>>);

/// What begins on each of its steps.
#[derive(Debug)]
pub struct Bar<T>(Vec<Vec<T>>);

impl<T: FromStr<Err: Display>> TryFrom<String> for Line<T> {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        let step = |word: &str| {
            let parts = word.split('+').filter(|_| word != ".");
            parts.map(|part| part.parse().map_err(|why| format!("{part:?}: {why}"))).collect()
        };
        let bars = text.split('|').filter(|bar| !bar.trim().is_empty());
        let bars: Vec<_> = bars
            .map(|bar| bar.split_whitespace().map(step).collect::<Result<_, String>>().map(Bar))
            .collect::<Result<_, _>>()?;
        if bars.is_empty() { Err("there is nothing to play".into()) } else { Ok(Self(bars)) }
    }
}

impl<T> Line<T> {
    pub fn bars(&self) -> &[Bar<T>] {
        &self.0
    }

    /// Without regard to bars.
    pub fn steps(&self) -> impl Iterator<Item = &[T]> {
        self.0.iter().flat_map(|bar| &bar.0).map(Vec::as_slice)
    }

    /// Catches a word too many or too few.
    pub fn check_metre(&self, beats: usize) -> Result<(), String> {
        let fits = |steps: usize| steps.is_multiple_of(beats) || beats.is_multiple_of(steps);
        match self.0.iter().position(|bar| !fits(bar.0.len())) {
            Some(bar) => Err(format!("bar {} does not divide into {beats} beats", bar + 1)),
            None => Ok(()),
        }
    }
}

impl<T> Bar<T> {
    /// Each with the share of the bar that comes before it.
    pub fn onsets(&self) -> impl Iterator<Item = (f32, &T)> {
        let steps = self.0.len() as f32;
        let timed = self.0.iter().enumerate();
        timed.flat_map(move |(index, step)| step.iter().map(move |it| (index as f32 / steps, it)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn line(text: &str) -> Result<Line<Pitch>, String> {
        text.to_owned().try_into()
    }

    #[test]
    fn the_words_of_a_bar_share_its_time() {
        let line = line("A4 . A5+A3 . | A#4 Bb4 |").unwrap();
        let hertz = |bar: &Bar<Pitch>| {
            Vec::from_iter(bar.onsets().map(|(at, pitch)| (at, pitch.hertz().round())))
        };
        assert_eq!(hertz(&line.bars()[0]), [(0.0, 440.0), (0.5, 880.0), (0.5, 220.0)]);
        assert_eq!(hertz(&line.bars()[1]), [(0.0, 466.0), (0.5, 466.0)]);
        assert_eq!((line.check_metre(4).is_ok(), line.check_metre(3).is_ok()), (true, false));
    }

    #[test]
    fn what_is_not_a_note_is_refused() {
        for text in ["", " | ", "H4", "A", "A9", "A44", "é4", "A4+", "A4+."] {
            assert!(line(text).is_err(), "{text}");
        }
    }
}
