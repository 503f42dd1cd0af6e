//! Decides which note of the music comes next, and when.

use std::collections::HashMap;

use crate::formats::sounds::{Mood, Note, Tone, Tune};

/// Notes go to the speaker this many seconds early, so that slow frames do not hold them up.
pub const LOOK_AHEAD: f64 = 2.0;
/// The time that a first note leaves for its neighbours to be synthesised.
const COUNT_IN: f64 = 1.5;
const REST_BETWEEN_TUNES: f64 = 7.0;
/// When the mood changes, the players grow quieter for so long, and then rest.
const FADE: f64 = 4.0;
const REST_AFTER_FADE: f64 = 1.0;
/// Dusk and dawn let a tune play for this long. At top speed a whole day takes 45 seconds.
const LEAST_HEARING: f64 = 60.0;

#[derive(Default)]
pub struct Conductor {
    playlists: HashMap<Mood, Playlist>,
    performance: Option<Performance>,
}

pub struct Playlist {
    pub tunes: Vec<Tune>,
    pub next: usize,
}

/// Its times are by the speaker's clock.
struct Performance {
    mood: Mood,
    /// Those that are still to be played, last first.
    notes: Vec<Note>,
    began: f64,
    seconds: f64,
    /// Seconds into the tune.
    fades_from: Option<f64>,
}

#[derive(Clone, Copy, Debug)]
pub struct TimedNote {
    pub at: f64,
    pub tone: Tone,
    pub gain: f32,
}

impl Conductor {
    /// Moves on to another tune when this one is over, or no longer suits.
    pub fn follow(&mut self, mood: Mood, now: f64, read: impl FnOnce() -> Playlist) {
        let free_from = self.performance.as_mut().map_or(now, |it| it.follow(mood, now));
        if free_from > now + LOOK_AHEAD {
            return;
        }
        let playlist = self.playlists.entry(mood).or_insert_with(read);
        let tune = &playlist.tunes[playlist.next % playlist.tunes.len()];
        playlist.next += 1;
        self.performance = Some(Performance {
            mood,
            notes: tune.notes.iter().rev().copied().collect(),
            began: free_from.max(now + COUNT_IN),
            seconds: tune.seconds.into(),
            fades_from: None,
        });
    }

    /// Takes the next note, if it comes before that time.
    pub fn next_before(&mut self, time: f64) -> Option<TimedNote> {
        let Performance { notes, began, fades_from, .. } = self.performance.as_mut()?;
        let Note { at, tone, gain } = notes.pop_if(|note| *began + f64::from(note.at) < time)?;
        let faded = fades_from.map_or(0.0, |from| ((f64::from(at) - from) / FADE).max(0.0));
        Some(TimedNote { at: *began + f64::from(at), tone, gain: gain * (1.0 - faded as f32) })
    }
}

impl Performance {
    /// Says when the next tune may begin.
    fn follow(&mut self, mood: Mood, now: f64) -> f64 {
        // After a very long frame it takes up where it was, and does not play all it missed at once.
        if let Some(next) = self.notes.last() {
            self.began = self.began.max(now - f64::from(next.at));
        }
        let played = now - self.began;
        let is_dusk_or_dawn = ![mood, self.mood].contains(&Mood::Puzzle);
        let must_end = mood != self.mood && (!is_dusk_or_dawn || played > LEAST_HEARING);
        if must_end && self.fades_from.is_none() {
            let from = played + LOOK_AHEAD / 2.0;
            self.notes.retain(|note| f64::from(note.at) < from + FADE);
            self.fades_from = Some(from);
        }
        let faded = self.fades_from.map_or(f64::INFINITY, |from| from + FADE + REST_AFTER_FADE);
        self.began + faded.min(self.seconds + REST_BETWEEN_TUNES)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::formats::sounds::Instruments;

    /// Each mood has two tunes of 100 seconds. A tune repeats one pitch, once a second.
    fn playlist(mood: Mood) -> Playlist {
        let instrument = Instruments::read().unwrap().named("harp").unwrap();
        let tune = |letter| {
            let pitch = format!("{letter}{}", mood as u8).parse().unwrap();
            let note = |at| Note { at: at as f32, tone: Tone { instrument, pitch }, gain: 1.0 };
            Tune { notes: (0..100).map(note).collect(), seconds: 100.0 }
        };
        Playlist { tunes: vec![tune('C'), tune('D')], next: 0 }
    }

    /// The notes of each tune in turn.
    fn listen(
        frames: impl Iterator<Item = f64>,
        mood: impl Fn(f64) -> Mood,
    ) -> Vec<Vec<TimedNote>> {
        let (mut conductor, mut notes) = (Conductor::default(), Vec::new());
        for now in frames {
            conductor.follow(mood(now), now, || playlist(mood(now)));
            while let Some(note) = conductor.next_before(now + LOOK_AHEAD) {
                assert!(note.at >= now, "{note:?} is late at {now}");
                notes.push(note);
            }
        }
        notes.chunk_by(|a, b| a.tone == b.tone).map(Vec::from).collect()
    }

    fn two_frames_a_second(seconds: u32) -> impl Iterator<Item = f64> {
        (0..2 * seconds).map(|frame| f64::from(frame) / 2.0)
    }

    #[test]
    fn tunes_take_turns_with_a_rest_between_and_slow_frames_lose_no_note() {
        let tunes = listen(two_frames_a_second(318), |_| Mood::Day);
        let spans: Vec<_> = tunes.iter().map(|it| (it[0].at, it[99].at)).collect();
        assert_eq!(spans, [(1.5, 100.5), (108.5, 207.5), (215.5, 314.5)]);
        assert_eq!(tunes[0][0].tone, tunes[2][0].tone);
    }

    #[test]
    fn a_frozen_game_does_not_play_what_it_missed_all_at_once() {
        let frames = two_frames_a_second(60).filter(|now| !(10.0..30.0).contains(now));
        let notes = &listen(frames, |_| Mood::Day)[0];
        assert!(notes.array_windows().all(|[a, b]| b.at - a.at >= 1.0));
    }

    #[test]
    fn a_puzzle_fades_the_tune_out_before_its_own_begins() {
        let mood = |now| if now < 20.0 { Mood::Day } else { Mood::Puzzle };
        let [day, puzzle] = &listen(two_frames_a_second(40), mood)[..] else { panic!() };
        let ending = Vec::from_iter(day[day.len() - 5..].iter().map(|note| note.gain));
        assert_eq!((ending, puzzle[0].at), (vec![1.0, 0.875, 0.625, 0.375, 0.125], 26.0));
    }

    #[test]
    fn days_at_top_speed_do_not_chop_the_music_up() {
        let mood = |now| if now % 45.0 < 28.0 { Mood::Day } else { Mood::Night };
        let tunes = listen(two_frames_a_second(400), mood);
        assert!(tunes.len() > 3 && tunes[..tunes.len() - 1].iter().all(|notes| notes.len() > 60));
    }
}
