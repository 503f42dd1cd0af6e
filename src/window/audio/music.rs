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
    formats::sounds::{Instruments, Mood, Tone, read_tunes},
    platform::speaker::{Bus, ClipId, Output, Playback, Speaker},
    window::{game::Game, mode_config::ModeConfig, sets::GameSystems, settings::Preferences},
};

pub fn plugin(app: &mut App) {
    let is_wanted = |preferences: Res<Preferences>| preferences.music_volume > 0;
    app.add_systems(Update, play_music.run_if(is_wanted).in_set(GameSystems::Rasterise));
}

/// A frame synthesises only one new tone, unless more are due within this many seconds.
const URGENT: f64 = 1.25;

pub fn mood(config: &ModeConfig, game: &Game) -> Mood {
    match game.view().time_of_day().daylight() {
        _ if config.has_puzzle_music => Mood::Puzzle,
        ..50 => Mood::Night,
        _ => Mood::Day,
    }
}

pub struct MusicPlayer {
    conductor: Conductor,
    clips: HashMap<Tone, ClipId>,
    first_tune: usize,
}

impl Default for MusicPlayer {
    /// Not every visit should open with the same tune.
    fn default() -> Self {
        Self::starting_at(rand::random::<u8>().into())
    }
}

impl MusicPlayer {
    pub fn starting_at(first_tune: usize) -> Self {
        Self { conductor: default(), clips: default(), first_tune }
    }

    /// One frame's work.
    pub fn play(&mut self, mood: Mood, now: f64, band: &Instruments, output: &mut dyn Output) {
        self.conductor.follow(mood, now, || Playlist {
            tunes: read_tunes(mood, band).expect(assets::CHECKED),
            next: self.first_tune,
        });
        let mut reach = LOOK_AHEAD;
        while let Some(TimedNote { at, tone, gain }) = self.conductor.next_before(now + reach) {
            let clip = match self.clips.entry(tone) {
                Entry::Occupied(known) => *known.get(),
                Entry::Vacant(new) => {
                    reach = URGENT;
                    *new.insert(output.load(&synth::synthesise(tone, band)))
                }
            };
            let pan = band[tone.instrument].pan;
            output.play(Playback { clip, bus: Bus::Music, at, gain, pan });
        }
    }
}

fn play_music(
    band: Res<Band>,
    clock: Res<AudioClock>,
    config: Res<ModeConfig>,
    game: Res<Game>,
    mut speaker: If<ResMut<Speaker>>,
    mut player: Local<MusicPlayer>,
) {
    if let Some(now) = clock.0 {
        player.play(mood(&config, &game), now, &band, speaker.as_mut().0.as_mut());
    }
}
