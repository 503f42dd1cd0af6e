//! The game's own levels.

use crate::{assets, formats::Source};

/// A level that ships with the game, whatever files lie about.
pub fn shipped(id: &str) -> Source {
    Source::new(id, assets::text(&format!("levels/{id}.toml")).unwrap_or_default())
}
