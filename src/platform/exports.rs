//! Handing a file to the player.

use std::path::Path;

use super::storage;
use crate::bad_input::BadInput;

/// Writes it in `folder`, and says where it went, as in "to /some/file".
#[cfg(not(target_family = "wasm"))]
pub fn hand_over(
    folder: &Path,
    title: &str,
    ending: &str,
    bytes: &[u8],
) -> Result<String, BadInput> {
    Ok(format!("to {}", storage::write_new(folder, title, ending, bytes)?.display()))
}

#[cfg(target_family = "wasm")]
pub fn hand_over(_: &Path, title: &str, ending: &str, bytes: &[u8]) -> Result<String, BadInput> {
    let name = format!("{}.{ending}", storage::stem_for(title));
    super::page::download(&name, bytes);
    Ok(format!("to your downloads, as {name}"))
}
