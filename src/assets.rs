//! The `assets` folder, built into the binary so that the game runs from anywhere. A folder on
//! disk can be laid over it, so that art and balance are tuned without compiling.

use std::{
    collections::{BTreeMap, BTreeSet},
    fmt,
    path::Path,
    sync::{LazyLock, OnceLock},
};

use include_dir::{Dir, include_dir};
use serde::de::DeserializeOwned;

use crate::{bad_input::BadInput, platform::storage};

/// Why reading an asset cannot fail in play.
pub const CHECKED: &str = "the built-in assets are tested, and a folder's are checked at the start";

static BUILT_IN: Dir = include_dir!("$CARGO_MANIFEST_DIR/assets");
/// With `\n` line ends, so that a checkout that has CRLF builds the same game.
static BUILT_IN_TEXTS: LazyLock<BTreeMap<&Path, String>> = LazyLock::new(|| texts_in(&BUILT_IN));
/// By their paths within the folder.
static OVERRIDES: OnceLock<BTreeMap<String, Override>> = OnceLock::new();

/// The hook by which a mode has its own files checked, once the catalogues have been.
pub struct AssetCheck(pub fn() -> Result<(), BadInput>);

struct Override {
    path_on_disk: String,
    text: String,
}

/// From now on, the folder's files stand in for the built-in ones. It must come before any asset
/// is read, and only once.
pub fn use_folder(folder: &Path) -> Result<(), BadInput> {
    if !storage::is_folder(folder) {
        return Err(BadInput::new(folder.display(), "there is no such folder"));
    }
    let mut files = BTreeMap::new();
    read_folder(folder, &BUILT_IN, &mut files)?;
    OVERRIDES.get_or_init(|| files);
    Ok(())
}

pub fn text(path: &str) -> Option<&'static str> {
    override_of(path).map(|file| file.text.as_str()).or_else(|| built_in(path))
}

/// The names of a folder's files, in order and without their endings.
pub fn names_in(folder: &str) -> impl Iterator<Item = &'static str> + use<> {
    let built_in = BUILT_IN.get_dir(folder).into_iter().flat_map(Dir::files).map(|it| it.path());
    let added = overridden().map(Path::new).filter(|path| path.parent() == Some(Path::new(folder)));
    let paths: BTreeSet<_> = built_in.chain(added).collect();
    paths.into_iter().filter_map(|path| path.file_stem()?.to_str())
}

/// The paths of the files that come from a folder on disk.
pub fn overridden() -> impl Iterator<Item = &'static str> {
    OVERRIDES.get().into_iter().flat_map(BTreeMap::keys).map(String::as_str)
}

/// A file's text, and errors that point into it.
pub struct Asset {
    /// Its path on disk, if it comes from there.
    pub name: String,
    pub text: &'static str,
}

impl Asset {
    pub fn open(path: &str) -> Result<Self, BadInput> {
        match override_of(path) {
            Some(file) => Ok(Self { name: file.path_on_disk.clone(), text: &file.text }),
            None => Self::built_in(path),
        }
    }

    pub fn built_in(path: &str) -> Result<Self, BadInput> {
        let text = built_in(path).ok_or_else(|| BadInput::new(path, "there is no such asset"))?;
        Ok(Self { name: format!("built-in {path}"), text })
    }

    /// Opens the file that a value in this one calls for, and blames the value if there is none.
    pub fn referring_to(&self, value: &str, path: &str) -> Result<Self, BadInput> {
        Self::open(path).map_err(|_| self.error_at_value(value, format!("{value} needs {path}")))
    }

    /// As TOML.
    pub fn parse<T: DeserializeOwned>(&self) -> Result<T, BadInput> {
        toml::from_str(self.text).map_err(|error: toml::de::Error| {
            self.error_at(error.span().map_or(0, |span| span.start), error.message())
        })
    }

    pub fn error_at(&self, offset: usize, cause: impl fmt::Display) -> BadInput {
        BadInput::new(&self.name, cause).on_line(line_at(self.text, offset))
    }

    /// On the first line that sets the key, or else the first of all.
    pub fn error_at_key(&self, key: &str, cause: impl fmt::Display) -> BadInput {
        let sets_it = |line: &str| line.split('=').next().map(str::trim) == Some(key);
        BadInput::new(&self.name, cause)
            .on_line(self.text.lines().position(sets_it).unwrap_or(0) + 1)
    }

    /// On the last line that quotes the value, or else the first of all.
    pub fn error_at_value(&self, value: &str, cause: impl fmt::Display) -> BadInput {
        let offsets = ['"', '\''].map(|quote| self.text.rfind(&format!("{quote}{value}{quote}")));
        self.error_at(offsets.into_iter().flatten().max().unwrap_or(0), cause)
    }
}

fn built_in(path: &str) -> Option<&'static str> {
    BUILT_IN_TEXTS.get(Path::new(path)).map(String::as_str)
}

fn texts_in<'a>(folder: &Dir<'a>) -> BTreeMap<&'a Path, String> {
    let own = folder
        .files()
        .filter_map(|file| Some((file.path(), file.contents_utf8()?.replace("\r\n", "\n"))));
    own.chain(folder.dirs().flat_map(texts_in)).collect()
}

fn override_of(path: &str) -> Option<&'static Override> {
    OVERRIDES.get()?.get(path)
}

/// Only in folders and with endings that built-in files have, so an editor's backups are passed by.
fn read_folder(
    root: &Path,
    like: &Dir,
    files: &mut BTreeMap<String, Override>,
) -> Result<(), BadInput> {
    for path in storage::files_in(&root.join(like.path()))? {
        let is_asset = like.files().any(|file| file.path().extension() == path.extension());
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        if is_asset && !name.starts_with('.') {
            let key = like.path().join(&*name).to_string_lossy().replace('\\', "/");
            files.insert(
                key,
                Override { path_on_disk: path.display().to_string(), text: read_text(&path)? },
            );
        }
    }
    like.dirs().try_for_each(|inner| read_folder(root, inner, files))
}

fn read_text(path: &Path) -> Result<String, BadInput> {
    let bytes = storage::read_bytes(path)?;
    let (text, _, is_malformed) = encoding_rs::UTF_8.decode(&bytes);
    match text.find(char::REPLACEMENT_CHARACTER).filter(|_| is_malformed) {
        Some(offset) => {
            let cause = "this is not UTF-8 text; save the file as UTF-8";
            Err(BadInput::new(path.display(), cause).on_line(line_at(&text, offset)))
        }
        None => Ok(text.replace("\r\n", "\n")),
    }
}

fn line_at(text: &str, offset: usize) -> usize {
    text.bytes().take(offset).filter(|&byte| byte == b'\n').count() + 1
}

#[cfg(test)]
mod tests {
    use include_dir::{DirEntry, File};

    use super::*;

    #[test]
    fn a_file_that_is_built_in_with_crlf_reads_like_a_clean_one() {
        let files = [DirEntry::File(File::new("levels/a.toml", b"a = 1\r\nb = 2\r\n"))];
        let folders = [DirEntry::Dir(Dir::new("levels", &files))];
        let texts = texts_in(&Dir::new("", &folders));
        assert_eq!(texts[Path::new("levels/a.toml")], "a = 1\nb = 2\n");
    }
}
