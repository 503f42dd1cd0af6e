//! From what the player typed to the text of a level.

use std::path::Path;

use super::{code, level};
use crate::{
    assets, bad_input::BadInput, formats::Source, platform::storage, registry::Registered,
    sim::Level,
};

/// Levels that a mode makes from a name.
pub struct NamedLevels {
    pub examples: &'static [&'static str],
    /// The name is in lower case, with hyphens between its words.
    pub make: fn(&str) -> Option<Level>,
}

/// The text of a file or, failing that, of the game's own level or puzzle of that name, or of a
/// code that was given in place of a name.
pub fn locate(name: &Path) -> Result<Source, BadInput> {
    let typed = name.to_string_lossy();
    let id = typed.to_lowercase().replace([' ', '_'], "-");
    match assets::text(&format!("levels/{id}.toml")) {
        Some(text) if !storage::is_file(name) => Ok(Source::new(id, text)),
        None if !storage::exists(name) && code::is_code(&typed) => Ok(Source::new("CODE", &typed)),
        None if !storage::exists(name) => {
            if let Some(level) = NamedLevels::all().find_map(|levels| (levels.make)(&id)) {
                return Ok(Source::new(id, &level::write(&level)));
            }
            let examples = NamedLevels::all().flat_map(|levels| levels.examples.iter().copied());
            let shipped: Vec<_> = assets::names_in("levels").chain(examples).collect();
            let cause = format!(
                "there is no such file, and the game's own levels are: {}",
                shipped.join(", ")
            );
            Err(BadInput::new(name.display(), cause))
        }
        _ => Source::read(name),
    }
}
