//! Sound effects and music, played from the score in `assets/sounds.toml`.

mod cue;
#[cfg(feature = "sound")]
mod playing;
#[cfg(any(feature = "sound", test))]
mod score;

pub use self::cue::PlaySound;
#[cfg(feature = "sound")]
pub use self::playing::plugin;
pub use crate::formats::sounds::Cue;
