//! The only place that touches the file system.

use std::{
    fs::File,
    io::{self, Read, Write},
    path::{Path, PathBuf},
};

use atomic_write_file::AtomicWriteFile;

use crate::{bad_input::BadInput, limits, platform::clock::Moment};

pub fn read_bytes(path: &Path) -> Result<Vec<u8>, BadInput> {
    let mut bytes = Vec::new();
    File::open(path)
        .and_then(|file| file.take(limits::FILE_BYTES as u64 + 1).read_to_end(&mut bytes))
        .map_err(|error| BadInput::new(path.display(), format!("cannot read it: {error}")))?;
    limits::file_size(bytes.len()).map_err(|cause| BadInput::new(path.display(), cause))?;
    Ok(bytes)
}

pub fn exists(path: &Path) -> bool {
    path.exists()
}

pub fn is_file(path: &Path) -> bool {
    path.is_file()
}

pub fn is_folder(path: &Path) -> bool {
    path.is_dir()
}

/// Replaces the file whole or not at all.
pub fn write(path: &Path, bytes: &[u8]) -> Result<(), BadInput> {
    let replace = || -> io::Result<()> {
        let mut file = AtomicWriteFile::open(path)?;
        file.write_all(bytes)?;
        file.commit()
    };
    // Renaming over a device or a pipe, such as /dev/stdout, would replace it with a plain file.
    let is_special = path.metadata().is_ok_and(|found| !found.is_file());
    let written = if is_special { std::fs::write(path, bytes) } else { replace() };
    written.map_err(|error| BadInput::new(path.display(), format!("cannot write it: {error}")))
}

pub fn make_folder(path: &Path) -> Result<(), BadInput> {
    std::fs::create_dir_all(path)
        .map_err(|error| BadInput::new(path.display(), format!("cannot make the folder: {error}")))
}

/// A folder that is not there yet is empty.
pub fn files_in(folder: &Path) -> Result<Vec<PathBuf>, BadInput> {
    match folder.read_dir() {
        Ok(entries) => {
            Ok(entries.flatten().map(|entry| entry.path()).filter(|path| path.is_file()).collect())
        }
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(Vec::new()),
        Err(error) => Err(BadInput::new(folder.display(), format!("cannot read it: {error}"))),
    }
}

pub fn last_changed(path: &Path) -> Moment {
    path.metadata().and_then(|found| found.modified()).map(Moment::from).unwrap_or_default()
}

pub fn delete(path: &Path) -> Result<(), BadInput> {
    std::fs::remove_file(path)
        .map_err(|error| BadInput::new(path.display(), format!("cannot delete it: {error}")))
}

/// Writes a file that replaces none, named after `title` as far as any file system allows.
pub fn write_new(
    folder: &Path,
    title: &str,
    ending: &str,
    bytes: &[u8],
) -> Result<PathBuf, BadInput> {
    let words: Vec<&str> =
        title.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()).collect();
    let stem: String = words.join("-").to_lowercase().chars().take(40).collect();
    // The number also keeps clear of the names that Windows reserves, such as "con".
    let file = |number: u32| {
        folder.join(format!("{}_{number}.{ending}", if stem.is_empty() { "room" } else { &stem }))
    };
    make_folder(folder)?;
    // Making the file claims its name, even against a second copy of the game.
    let is_taken = |number| {
        File::create_new(file(number)).is_err_and(|it| it.kind() == io::ErrorKind::AlreadyExists)
    };
    let path = file((1..).find(|&number| !is_taken(number)).unwrap_or(0));
    write(&path, bytes).inspect_err(|_| _ = delete(&path))?;
    Ok(path)
}
