//! Plays the music that suits the room, a note at a time.

use std::collections::{HashMap, hash_map::Entry};

use bevy::prelude::*;

use super::{
    band::{AudioClock, Band},
    conductor::{Conductor, LOOK_AHEAD, Playlist, TimedNote},
    synth,
};
use crate::{
    assets,
    formats::sounds::{Mood, Tone, read_tunes},
    platform::speaker::{Bus, ClipId, Playback, Speaker},
    window::{game::Game, mode_config::ModeConfig, sets::GameSystems, settings::Preferences},
};

pub fn plugin(app: &mut App) {
    let is_wanted = |preferences: Res<Preferences>| preferences.music_volume > 0;
    app.add_systems(Update, play_music.run_if(is_wanted).in_set(GameSystems::Rasterise));
}

/// A frame synthesises only one new tone, unless more are due within this many seconds.
const URGENT: f64 = 1.1;

fn mood(config: &ModeConfig, game: &Game) -> Mood {
    match game.view().time_of_day().daylight() {
        _ if config.has_puzzle_music => Mood::Puzzle,
        ..50 => Mood::Night,
        _ => Mood::Day,
    }
}

fn play_music(
    band: Res<Band>,
    clock: Res<AudioClock>,
    config: Res<ModeConfig>,
    game: Res<Game>,
    mut speaker: If<ResMut<Speaker>>,
    mut conductor: Local<Conductor>,
    mut clips: Local<HashMap<Tone, ClipId>>,
) {
    let (Some(now), mood) = (clock.0, mood(&config, &game)) else {
        return;
    };
    conductor.follow(mood, now, || {
        // Not every visit should open with the same tune.
        let tunes = read_tunes(mood, &band).expect(assets::CHECKED);
        Playlist { next: rand::random_range(0..tunes.len()), tunes }
    });
    let mut reach = LOOK_AHEAD;
    while let Some(TimedNote { at, tone, gain }) = conductor.next_before(now + reach) {
        let clip = match clips.entry(tone) {
            Entry::Occupied(known) => *known.get(),
            Entry::Vacant(new) => {
                reach = URGENT;
                *new.insert(speaker.load(&synth::synthesise(tone, &band)))
            }
        };
        speaker.play(Playback { clip, bus: Bus::Music, at, gain, pan: band[tone.instrument].pan });
    }
}
