//! Keeps the speaker at the volumes in the settings.

use bevy::prelude::*;

use super::band::AudioClock;
use crate::{
    platform::speaker::{Bus, Speaker},
    window::{sets::GameSystems, settings::Preferences},
};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, set_volumes.in_set(GameSystems::Draw));
}

/// Curved, so that the steps of a setting seem even.
fn gain(percent: u8) -> f32 {
    (f32::from(percent) / 100.0).powf(1.5)
}

fn set_volumes(
    clock: Res<AudioClock>,
    preferences: Res<Preferences>,
    mut speaker: If<ResMut<Speaker>>,
    mut applied: Local<Option<(u8, u8)>>,
) {
    let (effects, music) = (preferences.effects_volume, preferences.music_volume);
    if clock.0.is_some() && applied.replace((effects, music)) != Some((effects, music)) {
        speaker.set_gain(Bus::Effects, gain(effects));
        speaker.set_gain(Bus::Music, gain(music));
    }
}
