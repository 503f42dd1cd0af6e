//! The player's files: on a disk, or in a browser's storage.

#[cfg(target_family = "wasm")]
mod browser;
#[cfg(not(target_family = "wasm"))]
mod disk;

use std::{
    io,
    path::{Path, PathBuf},
};

#[cfg(target_family = "wasm")]
use self::browser as medium;
#[cfg(not(target_family = "wasm"))]
use self::disk as medium;
#[cfg(not(target_family = "wasm"))]
pub use self::disk::is_same_file;
pub use self::medium::{exists, is_file, is_folder, last_changed};
use crate::{bad_input::BadInput, limits};

pub fn read_bytes(path: &Path) -> Result<Vec<u8>, BadInput> {
    let bytes = medium::read(path, limits::FILE_BYTES + 1).map_err(cannot("read it", path))?;
    limits::file_size(bytes.len()).map_err(|cause| BadInput::new(path.display(), cause))?;
    Ok(bytes)
}

/// Replaces the file whole or not at all.
pub fn write(path: &Path, bytes: &[u8]) -> Result<(), BadInput> {
    medium::write(path, bytes).map_err(cannot("write it", path))
}

pub fn make_folder(path: &Path) -> Result<(), BadInput> {
    medium::make_folder(path).map_err(cannot("make the folder", path))
}

/// A folder that is not there yet is empty.
pub fn files_in(folder: &Path) -> Result<Vec<PathBuf>, BadInput> {
    medium::files_in(folder).map_err(cannot("read it", folder))
}

pub fn files_ending(folder: &Path, ending: &str) -> Result<Vec<PathBuf>, BadInput> {
    let mut paths = files_in(folder)?;
    paths.retain(|path| has_ending(path, ending));
    Ok(paths)
}

/// In any letter case. A write that was killed leaves a hidden file, which does not count.
pub fn has_ending(path: &Path, ending: &str) -> bool {
    let is_hidden = path.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(b"."));
    !is_hidden && path.extension().is_some_and(|found| found.eq_ignore_ascii_case(ending))
}

pub fn delete(path: &Path) -> Result<(), BadInput> {
    medium::delete(path).map_err(cannot("delete it", path))
}

/// Writes a file that replaces none, named after `title`.
pub fn write_new(
    folder: &Path,
    title: &str,
    ending: &str,
    bytes: &[u8],
) -> Result<PathBuf, BadInput> {
    let stem = stem_for(title);
    // The number also keeps clear of the names that Windows reserves, such as "con".
    let file = |number: u32| folder.join(format!("{stem}_{number}.{ending}"));
    make_folder(folder)?;
    let path = file((1..).find(|&number| medium::claim(&file(number))).unwrap_or(0));
    write(&path, bytes).inspect_err(|_| _ = delete(&path))?;
    Ok(path)
}

/// As much of `title` as any file system allows in a name.
pub fn stem_for(title: &str) -> String {
    let words: Vec<&str> =
        title.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()).collect();
    let stem: String = words.join("-").to_lowercase().chars().take(40).collect();
    if stem.is_empty() { "room".into() } else { stem }
}

fn cannot(what: &str, path: &Path) -> impl FnOnce(io::Error) -> BadInput {
    move |error| BadInput::new(path.display(), format!("cannot {what}: {error}"))
}
