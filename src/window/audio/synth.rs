//! From notes to samples.

use std::f32::consts::TAU;

use bevy::prelude::*;
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};

use crate::{
    formats::sounds::{Instrument, Instruments, Note, Tone},
    platform::speaker::SAMPLE_RATE,
};

const RATE: f32 = SAMPLE_RATE as f32;
/// Hertz. Anything higher would be shrill, or fold over into a false note.
const HIGHEST: f32 = 0.3 * RATE;
/// Samples for which a sliding pitch stands still.
const BLOCK: usize = 64;
/// A partial that has died to this level costs no more time.
const INAUDIBLE: f32 = 1e-5;
/// The share of a note in which whatever still rings is faded out.
const RELEASE: f32 = 0.4;

/// Several notes as one clip.
pub fn mix(notes: &[Note], semitones: i8, instruments: &Instruments) -> Vec<f32> {
    let mut mixed = Vec::new();
    for note in notes {
        let tone = Tone { pitch: note.tone.pitch.raised(semitones), ..note.tone };
        let (start, samples) = ((note.at * RATE) as usize, synthesise(tone, instruments));
        mixed.resize(mixed.len().max(start + samples.len()), 0.0);
        for (sum, sample) in mixed[start..].iter_mut().zip(samples) {
            *sum += note.gain * sample;
        }
    }
    mixed
}

/// It begins and ends at nothing, so it cannot click.
pub fn synthesise(tone: Tone, instruments: &Instruments) -> Vec<f32> {
    let (instrument, hertz) = (&instruments[tone.instrument], tone.pitch.hertz());
    let mut samples = vec![0.0; (instrument.rings * RATE) as usize];
    for &partial in &instrument.partials {
        add_partial(&mut samples, instrument, hertz, partial);
    }
    if let Some(noise) = instrument.noise {
        add_noise(&mut samples, hertz, noise);
    }
    fade_in(samples.iter_mut(), instrument.attack);
    fade_in(samples.iter_mut().rev(), instrument.rings * RELEASE);
    samples
}

/// A dying sine wave is one side of a point that spirals inwards, which needs no `sin` a sample.
fn add_partial(samples: &mut [f32], instrument: &Instrument, hertz: f32, partial: [f32; 3]) {
    let [multiple, strength, decay] = partial;
    // High notes die sooner, as on a real string or bar.
    let shrink = (-(hertz / 440.0).powf(0.3) / (decay * RATE)).exp();
    let slide = (instrument.glide / 12.0 * BLOCK as f32 / samples.len() as f32).exp2();
    let (mut point, mut hertz) = (Vec2::X * strength, hertz * multiple);
    if hertz * (instrument.glide.max(0.0) / 12.0).exp2() > HIGHEST {
        return;
    }
    for block in samples.chunks_mut(BLOCK) {
        let turn = Vec2::from_angle(TAU * hertz / RATE) * shrink;
        for sample in block {
            *sample += point.y;
            point = turn.rotate(point);
        }
        hertz *= slide;
        if point.length() < INAUDIBLE {
            break;
        }
    }
}

/// White noise through a state-variable filter, which passes a band round the pitch.
fn add_noise(samples: &mut [f32], hertz: f32, [multiple, strength, decay]: [f32; 3]) {
    let tuning = 2.0 * (TAU / 2.0 * (hertz * multiple / RATE).min(1.0 / 7.0)).sin();
    let shrink = (-1.0 / (decay * RATE)).exp();
    let mut random = Xoshiro256PlusPlus::seed_from_u64(hertz as u64);
    let (mut low, mut band, mut level) = (0.0, 0.0, strength);
    for sample in samples {
        low += tuning * band;
        band += tuning * (random.random_range(-1.0..1.0) - low - 0.7 * band);
        *sample += level * band;
        level *= shrink;
        if level < INAUDIBLE {
            break;
        }
    }
}

fn fade_in<'a>(samples: impl Iterator<Item = &'a mut f32>, seconds: f32) {
    let length = seconds * RATE;
    for (index, sample) in samples.take(length as usize).enumerate() {
        *sample *= SmoothStepCurve.sample_unchecked(index as f32 / length);
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;
    use crate::{
        formats::sounds::{Cue, Mood, read_effects, read_tunes},
        platform::speaker::tape::peak,
    };

    fn has_quiet_ends(samples: &[f32]) -> bool {
        peak(&samples[..2]).max(peak(&samples[samples.len() - 2..])) < 0.002
    }

    #[test]
    fn every_cue_can_be_heard_and_none_clips_or_clicks() {
        let instruments = Instruments::read().unwrap();
        let effects = read_effects(&instruments).unwrap();
        assert_eq!(effects.len(), Cue::Step as usize + 1);
        for (cue, effect) in effects {
            for semitones in effect.variations {
                let samples = mix(&effect.notes, semitones, &instruments);
                let (peak, most) = (peak(&samples), if cue.is_background() { 0.35 } else { 0.9 });
                assert!((0.05..most).contains(&peak), "{cue:?} peaks at {peak}");
                assert!(has_quiet_ends(&samples), "{cue:?} clicks");
            }
        }
    }

    #[test]
    fn every_note_of_the_music_is_clean_and_all_of_them_fit_in_a_phone() {
        let instruments = Instruments::read().unwrap();
        let tunes = Mood::ALL.into_iter().flat_map(|mood| read_tunes(mood, &instruments).unwrap());
        let tones: HashSet<_> = tunes.flat_map(|tune| tune.notes).map(|note| note.tone).collect();
        let mut bytes = 0;
        for tone in tones {
            let samples = synthesise(tone, &instruments);
            assert!((0.3..1.3).contains(&peak(&samples)) && has_quiet_ends(&samples), "{tone:?}");
            bytes += size_of_val(&*samples);
        }
        assert!(bytes < 48 << 20, "{bytes}");
    }

    #[test]
    fn a_note_is_in_tune() {
        let instruments = Instruments::read().unwrap();
        let (instrument, pitch) = (instruments.named("vibes").unwrap(), "A4".parse().unwrap());
        let second = &synthesise(Tone { instrument, pitch }, &instruments)[..RATE as usize];
        let waves = second.array_windows().filter(|&&[from, to]| from <= 0.0 && to > 0.0).count();
        assert_eq!(waves, 440);
    }
}
