//! Sound effects and music, synthesised from the scores in `assets`. See `docs/guide/sound.md`.

mod band;
mod conductor;
mod cue;
mod effects;
mod gate;
mod music;
#[cfg(test)]
mod music_tests;
mod reactions;
mod synth;
mod volume;

use bevy::prelude::*;

pub use self::cue::PlaySound;
#[cfg(test)]
pub use self::{effects::EffectPlayer, music::mood};
pub use crate::formats::sounds::Cue;

pub fn plugin(app: &mut App) {
    app.add_plugins((
        band::plugin,
        effects::plugin,
        music::plugin,
        reactions::plugin,
        volume::plugin,
    ));
}
