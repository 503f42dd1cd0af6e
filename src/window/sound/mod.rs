//! Sound effects and music, played from the score in `assets/sounds.toml`.

#[cfg(feature = "sound")]
mod playing;
mod score;

#[cfg(feature = "sound")]
pub use playing::plugin;
