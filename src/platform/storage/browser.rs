//! Files in the browser's local storage, by way of `web/site/storage.js`.
//!
//! Local storage is small, so the files are packed. It is chosen over IndexedDB because a write
//! has worked or failed by the time it returns, even in a tab that is closing.

use std::{
    io,
    path::{Path, PathBuf},
};

use wasm_bindgen::prelude::*;

use crate::platform::{clock::Moment, packing};

#[wasm_bindgen(raw_module = "./storage.js")]
extern "C" {
    fn get(path: &str) -> Option<String>;
    /// Gives the cause if it fails.
    fn set(path: &str, text: &str) -> Option<String>;
    fn remove(path: &str);
    #[wasm_bindgen(js_name = pathsIn)]
    fn paths_in(folder: &str) -> Vec<String>;
    /// The file that the player last picked or dropped, if it has this name.
    fn opened(name: &str) -> Option<Vec<u8>>;
}

/// When it was written, and what it holds.
fn stored(path: &Path) -> Option<(Moment, String)> {
    let text = get(&path.to_string_lossy())?;
    let (time, packed) = text.split_once(' ').unwrap_or(("", &text));
    Some((Moment(time.parse().unwrap_or_default()), packed.into()))
}

pub fn exists(path: &Path) -> bool {
    let path = path.to_string_lossy();
    get(&path).is_some() || opened(&path).is_some()
}

pub fn is_file(path: &Path) -> bool {
    exists(path)
}

pub fn is_folder(path: &Path) -> bool {
    !paths_in(&path.to_string_lossy()).is_empty()
}

pub fn last_changed(path: &Path) -> Moment {
    stored(path).map(|(time, _)| time).unwrap_or_default()
}

pub fn read(path: &Path, most_bytes: usize) -> io::Result<Vec<u8>> {
    match stored(path) {
        Some((_, packed)) => packing::unpack(&packed, most_bytes),
        None => opened(&path.to_string_lossy()).ok_or(io::Error::other("there is no such file")),
    }
}

pub fn write(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let text = format!("{} {}", Moment::now().0, packing::pack(bytes));
    set(&path.to_string_lossy(), &text).map_or(Ok(()), |cause| Err(io::Error::other(cause)))
}

/// A folder is only the beginning of its files' paths.
pub fn make_folder(_: &Path) -> io::Result<()> {
    Ok(())
}

pub fn files_in(folder: &Path) -> io::Result<Vec<PathBuf>> {
    Ok(paths_in(&folder.to_string_lossy()).into_iter().map(PathBuf::from).collect())
}

pub fn delete(path: &Path) -> io::Result<()> {
    remove(&path.to_string_lossy());
    Ok(())
}

/// Says whether the name is free.
pub fn claim(path: &Path) -> bool {
    !exists(path)
}
