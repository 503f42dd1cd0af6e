//! Level files. `docs/levels.md` describes them.

mod generated;
mod map;
mod read;
#[cfg(test)]
mod tests;
mod villain;
mod write;

use std::path::Path;

pub use read::read;
pub use write::write;

use super::{Source, code};
use crate::{assets, bad_input::BadInput, platform::storage};

pub const FORMAT: i64 = 1;

/// A level that ships with the game, whatever files lie about.
pub fn shipped(id: &str) -> Source {
    Source::new(id, assets::text(&format!("levels/{id}.toml")).unwrap_or_default())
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
            if let Some(level) = generated::named(&id) {
                return Ok(Source::new(id, &write(&level)));
            }
            let shipped: Vec<_> = assets::names_in("levels").chain(generated::EXAMPLES).collect();
            let cause = format!(
                "there is no such file, and the game's own levels are: {}",
                shipped.join(", ")
            );
            Err(BadInput::new(name.display(), cause))
        }
        _ => Source::read(name),
    }
}
