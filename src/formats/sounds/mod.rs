//! The instruments, effects and music in `assets`. `docs/guide/sound.md` explains the notation.

mod backing;
mod cue;
mod effects;
mod instruments;
mod music;
mod notation;

pub use self::{
    cue::Cue,
    effects::{Effect, read_effects},
    instruments::{Instrument, Instruments, Note, Tone},
    music::{Mood, Tune, read_tunes},
};
use crate::bad_input::BadInput;

pub fn check_assets() -> Result<(), BadInput> {
    let instruments = Instruments::read()?;
    read_effects(&instruments)?;
    Mood::ALL.into_iter().try_for_each(|mood| read_tunes(mood, &instruments).map(drop))
}
