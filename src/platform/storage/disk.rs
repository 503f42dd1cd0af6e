//! The only place that touches the file system.

use std::{
    fs::{self, File},
    io::{self, Read, Write},
    path::{Path, PathBuf},
};

use atomic_write_file::AtomicWriteFile;

use crate::platform::clock::Moment;

pub fn exists(path: &Path) -> bool {
    path.exists()
}

pub fn is_file(path: &Path) -> bool {
    path.is_file()
}

pub fn is_folder(path: &Path) -> bool {
    path.is_dir()
}

/// Follows links. A file that is not there yet can be judged only by its path.
pub fn is_same_file(one: &Path, other: &Path) -> bool {
    let place = |path: &Path| path.canonicalize().or_else(|_| std::path::absolute(path)).ok();
    place(one) == place(other)
}

pub fn last_changed(path: &Path) -> Moment {
    path.metadata().and_then(|found| found.modified()).map(Moment::from).unwrap_or_default()
}

pub fn read(path: &Path, most_bytes: usize) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    File::open(path)?.take(most_bytes as u64).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// A new file is renamed over the old one, which by itself would heed neither a link nor a
/// file's permissions, and would replace a device or a pipe, such as /dev/stdout.
pub fn write(path: &Path, bytes: &[u8]) -> io::Result<()> {
    match path.metadata() {
        Ok(found) if !found.is_file() => fs::write(path, bytes),
        Ok(found) if found.permissions().readonly() => Err(read_only()),
        Ok(_) => replace(&path.canonicalize()?, bytes),
        // The link leads to a file that is not there yet.
        Err(_) if path.is_symlink() => fs::write(path, bytes),
        Err(_) => replace(path, bytes),
    }
}

fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let mut file = AtomicWriteFile::open(path)?;
    file.write_all(bytes)?;
    file.commit()
}

fn read_only() -> io::Error {
    io::Error::new(io::ErrorKind::PermissionDenied, "the file is read-only")
}

pub fn make_folder(path: &Path) -> io::Result<()> {
    fs::create_dir_all(path)
}

pub fn files_in(folder: &Path) -> io::Result<Vec<PathBuf>> {
    match folder.read_dir() {
        Ok(entries) => {
            Ok(entries.flatten().map(|entry| entry.path()).filter(|path| path.is_file()).collect())
        }
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(Vec::new()),
        Err(error) => Err(error),
    }
}

pub fn delete(path: &Path) -> io::Result<()> {
    if path.metadata()?.permissions().readonly() { Err(read_only()) } else { fs::remove_file(path) }
}

/// Says whether the name was free. Making the file holds it, even against a second copy of the game.
pub fn claim(path: &Path) -> bool {
    !File::create_new(path).is_err_and(|error| error.kind() == io::ErrorKind::AlreadyExists)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[cfg(unix)]
    #[test]
    fn writing_follows_a_link_whether_or_not_its_file_is_there() {
        let folder = tempfile::tempdir().unwrap();
        let (link, file) = (folder.path().join("link"), folder.path().join("file"));
        std::os::unix::fs::symlink("file", &link).unwrap();
        for text in ["first", "second"] {
            write(&link, text.as_bytes()).unwrap();
            assert!(link.is_symlink());
            assert_eq!(fs::read_to_string(&file).unwrap(), text);
        }
    }

    #[test]
    fn a_read_only_file_is_neither_replaced_nor_deleted() {
        let folder = tempfile::tempdir().unwrap();
        let file = folder.path().join("file");
        write(&file, b"kept").unwrap();
        let mut permissions = file.metadata().unwrap().permissions();
        permissions.set_readonly(true);
        fs::set_permissions(&file, permissions).unwrap();
        for refusal in [write(&file, b"lost"), delete(&file)] {
            assert_eq!(refusal.unwrap_err().to_string(), "the file is read-only");
        }
        assert_eq!(fs::read(&file).unwrap(), b"kept");
    }
}
