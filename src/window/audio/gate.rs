//! Chooses which of the cues that are asked for are heard, so that a crowd never becomes a roar.

use std::collections::{BTreeSet, HashMap};

use crate::formats::sounds::Cue;

/// A sound counts as a voice for this many seconds. After that it has mostly died away.
const VOICE_SECONDS: f64 = 0.5;
const MOST_VOICES: usize = 8;
/// The room's life is heard only while there are fewer voices than this.
const MOST_BEHIND: usize = 3;
/// A cue that comes again this soon after its gap is a little quieter each time.
const FATIGUE_SECONDS: f64 = 0.6;
const FATIGUE: f32 = 0.88;
const FAINTEST: f32 = 0.5;

#[derive(Default)]
pub struct Gate {
    last: HashMap<Cue, Sounding>,
    /// When each began.
    voices: Vec<f64>,
}

#[derive(Clone, Copy, Debug)]
pub struct Sounding {
    pub cue: Cue,
    pub gain: f32,
    /// How often the cue has sounded before.
    pub count: usize,
    at: f64,
}

impl Gate {
    /// At most one piece of news or answer to the player, and one sound of the room's life.
    pub fn admit(
        &mut self,
        asked: &BTreeSet<Cue>,
        now: f64,
        gap: impl Fn(Cue) -> f32,
    ) -> impl Iterator<Item = Sounding> {
        self.voices.retain(|began| now - began < VOICE_SECONDS);
        let mut admit = |cue: Cue, most| self.admit_one(cue, now, gap(cue).into(), most);
        let mut news = asked.iter().filter(|cue| cue.is_news());
        // Whoever is stuck also posts a warning, which refuses nothing that the player did.
        let is_echo = |cue| cue == Cue::Refusal && asked.contains(&Cue::Stuck);
        // If the first answer is held back, the lesser cues of the same action stay unheard too.
        let answer = asked.iter().find(|&&it| !it.is_news() && !it.is_background() && !is_echo(it));
        let answer =
            news.find_map(|&cue| admit(cue, MOST_VOICES)).or_else(|| admit(*answer?, MOST_VOICES));
        let mut behind = asked.iter().filter(|cue| cue.is_background());
        answer.into_iter().chain(behind.find_map(|&cue| admit(cue, MOST_BEHIND)))
    }

    fn admit_one(&mut self, cue: Cue, now: f64, gap: f64, most: usize) -> Option<Sounding> {
        let last = self.last.get(&cue);
        if self.voices.len() >= most || last.is_some_and(|last| now - last.at < gap) {
            return None;
        }
        let recent = last.filter(|last| now - last.at < gap + FATIGUE_SECONDS);
        let gain = recent.map_or(1.0, |last| (last.gain * FATIGUE).max(FAINTEST));
        let sounding = Sounding { cue, gain, count: last.map_or(0, |it| it.count + 1), at: now };
        self.last.insert(cue, sounding);
        self.voices.push(now);
        Some(sounding)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn heard(gate: &mut Gate, asked: &[Cue], now: f64) -> Vec<(Cue, f32)> {
        let asked = asked.iter().copied().collect();
        gate.admit(&asked, now, |_| 0.1).map(|it| (it.cue, it.gain)).collect()
    }

    #[test]
    fn an_action_is_one_sound_with_the_room_behind_it() {
        let (gate, asked) = (&mut Gate::default(), [Cue::Click, Cue::Remove, Cue::Undo, Cue::Eat]);
        assert_eq!(heard(gate, &asked, 0.0), [(Cue::Undo, 1.0), (Cue::Eat, 1.0)]);
        assert_eq!(heard(gate, &asked, 0.05), []);
    }

    #[test]
    fn news_that_never_stops_does_not_drown_the_player() {
        let (gate, stuck) = (&mut Gate::default(), [Cue::Stuck, Cue::Refusal, Cue::Place]);
        assert_eq!(heard(gate, &stuck[..2], 0.0), [(Cue::Stuck, 1.0)]);
        assert_eq!(heard(gate, &stuck[..2], 0.02), []);
        assert_eq!(heard(gate, &stuck, 0.04), [(Cue::Place, 1.0)]);
    }

    #[test]
    fn a_crowd_is_a_few_faint_sounds_a_second_and_the_player_is_still_answered() {
        let gate = &mut Gate::default();
        let crowd = [Cue::PickUp, Cue::PutDown, Cue::Chat, Cue::Done, Cue::Patter, Cue::Step];
        let sounds: Vec<_> =
            (0..600).flat_map(|frame| heard(gate, &crowd, f64::from(frame) / 60.0)).collect();
        assert!((30..=60).contains(&sounds.len()), "{}", sounds.len());
        assert_eq!(sounds.last().unwrap().1, FAINTEST);
        assert_eq!(heard(gate, &[Cue::Place], 10.0), [(Cue::Place, 1.0)]);
        assert_eq!(heard(gate, &[Cue::PickUp], 12.0), [(Cue::PickUp, 1.0)]);
    }
}
