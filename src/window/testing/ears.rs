//! Listening to the rig. Until a test does, it has no speaker at all.

use bevy::prelude::*;

use super::rig::Rig;
use crate::{
    platform::speaker::{SAMPLE_RATE, Speaker, tape::Tape},
    window::audio::{Cue, EffectPlayer},
};

#[derive(Resource)]
struct Ears(Tape);

impl Rig {
    /// It runs for as long as each frame is taken to last.
    pub fn tape(&mut self) -> Tape {
        if !self.app.world().contains_resource::<Ears>() {
            let tape = Tape::new(SAMPLE_RATE);
            self.app.insert_resource(Speaker(Box::new(tape.clone()))).insert_resource(Ears(tape));
            let run = |ears: Res<Ears>, time: Res<Time<Real>>| ears.0.run(time.delta_secs_f64());
            self.app.add_systems(Last, run);
            self.frames(2);
        }
        self.resource::<Ears>().0.clone()
    }

    /// The effects that reach the speaker during `act`, but for the life of the room.
    pub fn hear(&mut self, act: impl FnOnce(&mut Self) -> &mut Self) -> Vec<Cue> {
        let mut cues = self.hear_all(act);
        cues.retain(|cue| !cue.is_background());
        cues
    }

    /// Half a second comes first, for the gaps of earlier sounds to pass.
    pub fn hear_all(&mut self, act: impl FnOnce(&mut Self) -> &mut Self) -> Vec<Cue> {
        let tape = self.tape();
        tape.run(0.5);
        let before = tape.recording().played.len();
        let player = act(self).frames(1).resource::<EffectPlayer>();
        tape.recording().played[before..].iter().filter_map(|it| player.cue_of(it.clip)).collect()
    }
}
