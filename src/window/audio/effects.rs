//! Plays the cues that a frame has asked for.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use bevy::prelude::*;

use super::{
    band::{AudioClock, Band},
    cue::PlaySound,
    gate::{Gate, Sounding},
    synth,
};
use crate::{
    assets,
    formats::sounds::{Cue, Effect, read_effects},
    platform::speaker::{Bus, ClipId, Playback, Speaker},
    window::sets::GameSystems,
};

pub fn plugin(app: &mut App) {
    app.init_resource::<PendingCues>()
        .init_resource::<EffectPlayer>()
        .add_observer(|sound: On<PlaySound>, mut due: ResMut<PendingCues>| {
            _ = due.0.insert(sound.0)
        })
        .add_systems(Update, play_effects.in_set(GameSystems::Rasterise));
}

#[derive(Resource, Default)]
struct PendingCues(BTreeSet<Cue>);

#[derive(Resource, Default)]
pub struct EffectPlayer {
    scores: Option<BTreeMap<Cue, Effect>>,
    /// By cue and variation. Each is synthesised when it is first needed.
    clips: HashMap<(Cue, i8), ClipId>,
    gate: Gate,
}

#[cfg(test)]
impl EffectPlayer {
    pub fn cue_of(&self, clip: ClipId) -> Option<Cue> {
        self.clips.iter().find(|&(_, &id)| id == clip).map(|(&(cue, _), _)| cue)
    }
}

fn play_effects(
    band: Res<Band>,
    clock: Res<AudioClock>,
    speaker: Option<ResMut<Speaker>>,
    mut pending: ResMut<PendingCues>,
    mut player: ResMut<EffectPlayer>,
) {
    // What cannot be heard now is dropped, never kept for later.
    let asked = std::mem::take(&mut pending.0);
    let (Some(now), Some(mut speaker)) = (clock.0, speaker) else {
        return;
    };
    let EffectPlayer { scores, clips, gate } = &mut *player;
    let scores = scores.get_or_insert_with(|| read_effects(&band).expect(assets::CHECKED));
    for Sounding { cue, gain, count, .. } in gate.admit(&asked, now, |cue| scores[&cue].gap) {
        let Effect { notes, variations, .. } = &scores[&cue];
        let semitones = variations[count % variations.len()];
        let clip = *clips
            .entry((cue, semitones))
            .or_insert_with(|| speaker.load(&synth::mix(notes, semitones, &band)));
        speaker.play(Playback { clip, bus: Bus::Effects, at: now, gain, pan: 0.0 });
    }
}
