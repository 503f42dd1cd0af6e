//! The music, recorded through the real mixer at full volume.

use super::music::MusicPlayer;
use crate::{
    formats::sounds::{Instruments, Mood, read_tunes},
    platform::speaker::{
        Bus, Output, SAMPLE_RATE,
        tape::{Tape, level, peak, worst_click},
    },
};

/// Gives the tape, and the most tones that any frame synthesised.
fn record(tune: usize, seconds: f64, frame: f64, mood: impl Fn(f64) -> Mood) -> (Tape, usize) {
    let (band, mut tape) = (Instruments::read().unwrap(), Tape::new(SAMPLE_RATE));
    let (mut player, mut most_made) = (MusicPlayer::starting_at(tune), 0);
    tape.set_gain(Bus::Music, 1.0);
    while let Some(now) = tape.now().filter(|&now| now < seconds) {
        let made = tape.recording().clips.len();
        player.play(mood(now), now, &band, &mut tape);
        most_made = most_made.max(tape.recording().clips.len() - made);
        tape.run(frame);
    }
    (tape, most_made)
}

fn assert_clean(tape: &Tape, what: &str) {
    let samples = &tape.recording().samples;
    let (peak, level, click) = (peak(samples), level(samples), worst_click(samples));
    println!("{what}: peak {:.1} dB, level {level:.1} dB, click {click:.6}", 20.0 * peak.log10());
    assert!(peak < 0.7, "{what} reaches the limiter");
    assert!((-32.0..-21.0).contains(&level), "{what} is out of step with the other tunes");
    assert!(click < 2e-4, "{what} clicks");
}

#[test]
fn a_change_of_mood_is_clean_and_no_frame_synthesises_two_tones() {
    let mood = |now| if now < 8.0 { Mood::Night } else { Mood::Puzzle };
    let (tape, most_made) = record(0, 22.0, 1.0 / 30.0, mood);
    assert_clean(&tape, "the change");
    assert_eq!(most_made, 1);
}

#[test]
fn one_frame_a_second_gives_the_very_same_sound() {
    let [smooth, slow] = [0.04, 1.0].map(|frame| record(0, 12.0, frame, |_| Mood::Day).0);
    let (smooth, slow) = (&smooth.recording().samples, &slow.recording().samples);
    let difference = Vec::from_iter(smooth.iter().zip(slow).map(|(a, b)| a - b));
    assert!(peak(smooth) > 0.1 && peak(&difference) < 1e-4, "{}", peak(&difference));
}

#[test]
#[ignore = "mixes over half an hour of music"]
fn every_tune_is_clean_from_end_to_end_and_into_the_next() {
    for mood in Mood::ALL {
        let tunes = read_tunes(mood, &Instruments::read().unwrap()).unwrap();
        for (index, tune) in tunes.iter().enumerate() {
            let (tape, _) = record(index, f64::from(tune.seconds) + 12.0, 0.5, |_| mood);
            assert_clean(&tape, &format!("{mood:?} {index}, of {:.0} s", tune.seconds));
        }
    }
}
