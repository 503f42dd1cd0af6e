//! The folder of saves that the window keeps.

use std::{
    cmp::Reverse,
    collections::HashMap,
    path::{Path, PathBuf},
};

use super::{
    file,
    format::{self, Loaded},
    header::{Header, Playthrough, Slot},
    snapshot::Snapshot,
};
use crate::{
    bad_input::BadInput,
    digest::digest,
    platform::{clock::Moment, storage},
};

/// The one that is kept up to date, and three older.
const AUTOSAVES_KEPT: usize = 4;
/// Puzzles are many and soon over.
const EARLIER_PUZZLES_KEPT: usize = 5;
const AUTO: &str = "auto-";
const QUICK: &str = "quick";
const SLUG_LENGTH: usize = 32;

#[derive(Clone, Debug)]
pub struct Saves {
    folder: PathBuf,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Listed {
    pub path: PathBuf,
    /// For a file that cannot be read, when it was last changed.
    pub saved_at: Moment,
    /// Or why the file cannot be read.
    pub header: Result<Header, BadInput>,
    /// A PNG.
    pub picture: Option<Vec<u8>>,
}

/// A save that this game has made.
#[derive(Clone, Debug)]
pub struct Written {
    pub path: PathBuf,
    pub bytes: usize,
    saved_at: Moment,
}

#[derive(Default)]
pub struct Latest {
    pub path: PathBuf,
    pub loaded: Option<Loaded>,
    /// Why each newer file could not be used, newest first.
    pub passed_over: Vec<BadInput>,
}

impl Saves {
    /// The folder is made by the first save.
    pub fn in_folder(folder: impl Into<PathBuf>) -> Self {
        Self { folder: folder.into() }
    }

    /// Newest first.
    pub fn list(&self) -> Result<Vec<Listed>, BadInput> {
        self.list_starting("")
    }

    /// If the slot's file is damaged or newer, the next one is used.
    pub fn save(&self, snapshot: &Snapshot, picture: Option<&[u8]>) -> Result<Written, BadInput> {
        storage::make_folder(&self.folder)?;
        let Header { slot, playthrough, .. } = &snapshot.header;
        let path = match slot {
            Slot::Named(name) => self.first_file(&stem_for(name), is_replaceable),
            Slot::Quick => self.first_file(QUICK, is_replaceable),
            Slot::Auto => {
                self.first_file(&format!("{AUTO}{playthrough}"), |path| !storage::exists(path))
            }
        };
        let written = write(path, snapshot, picture)?;
        if *slot == Slot::Auto {
            // The game is safe. An old file that stays is no reason to say otherwise.
            let _ = self.rotate(&written.path, *playthrough);
        }
        Ok(written)
    }

    /// Takes the place of an earlier autosave, and so pushes out no other. A file that has changed
    /// since it was written is left alone.
    pub fn save_over(
        &self,
        earlier: Written,
        snapshot: &Snapshot,
        picture: Option<&[u8]>,
    ) -> Result<Written, BadInput> {
        match file::preview(&earlier.path) {
            Ok((header, _)) if header.saved_at == earlier.saved_at => {
                write(earlier.path, snapshot, picture)
            }
            _ => self.save(snapshot, picture),
        }
    }

    /// Whether another copy of the game has autosaved this playthrough since this copy last did,
    /// or else since this copy took it up.
    pub fn has_rival(
        &self,
        playthrough: Playthrough,
        own: Option<&Written>,
        began: Moment,
    ) -> bool {
        let (prefix, since) =
            (format!("{AUTO}{playthrough}-"), own.map_or(began, |it| it.saved_at));
        storage::files_in(&self.folder).unwrap_or_default().iter().any(|path| {
            path.file_name().is_some_and(|name| name.to_string_lossy().starts_with(&prefix))
                && own.is_none_or(|own| own.path != *path)
                && storage::last_changed(path) > since
        })
    }

    /// Whether saving under this name would replace an earlier save.
    pub fn has_named(&self, name: &str) -> bool {
        storage::exists(&self.first_file(&stem_for(name), is_replaceable))
    }

    /// The newest save that opens, for Continue.
    pub fn latest_good(&self) -> Latest {
        self.latest_starting("")
    }

    pub fn latest_quick(&self) -> Latest {
        self.latest_starting(QUICK)
    }

    pub fn delete(&self, listed: &Listed) -> Result<(), BadInput> {
        storage::delete(&listed.path)
    }

    /// For a puzzle that is over, so that Continue does not lead back into the middle of it.
    pub fn drop_autosaves(&self, playthrough: Playthrough) -> Result<(), BadInput> {
        let autosaves = self.list_starting(&format!("{AUTO}{playthrough}-"))?;
        let mut whole = autosaves.iter().filter(|listed| is_replaceable(&listed.path));
        whole.try_for_each(|listed| self.delete(listed))
    }

    fn latest_starting(&self, prefix: &str) -> Latest {
        let mut latest = Latest::default();
        let listed = self.list_starting(prefix).map_err(|error| latest.passed_over.push(error));
        latest.loaded = listed.unwrap_or_default().iter().find_map(|listed| {
            latest.path.clone_from(&listed.path);
            file::load(&listed.path).map_err(|error| latest.passed_over.push(error)).ok()
        });
        latest
    }

    fn list_starting(&self, prefix: &str) -> Result<Vec<Listed>, BadInput> {
        let is_wanted = |path: &PathBuf| {
            path.file_name().unwrap_or_default().to_string_lossy().starts_with(prefix)
        };
        let paths =
            storage::files_ending(&self.folder, format::ENDING)?.into_iter().filter(is_wanted);
        let mut listed: Vec<Listed> = paths.map(Listed::of).collect();
        listed.sort_by_key(|listed| Reverse((listed.saved_at, listed.path.clone())));
        Ok(listed)
    }

    fn first_file(&self, stem: &str, will_do: impl Fn(&Path) -> bool) -> PathBuf {
        let file = |number: u64| self.folder.join(format!("{stem}-{number}.{}", format::ENDING));
        let mut number = 1;
        while !will_do(&file(number)) {
            number += 1;
        }
        file(number)
    }

    /// Runs only once the new autosave is whole, and deletes only files that open.
    fn rotate(&self, newest: &Path, current: Playthrough) -> Result<(), BadInput> {
        let mut seen = HashMap::from([(current, 1)]);
        let mut earlier_puzzles = 0;
        for listed in self.list_starting(AUTO)?.iter().filter(|listed| listed.path != newest) {
            let Ok(header) = &listed.header else {
                continue;
            };
            let count = seen.entry(header.playthrough).or_default();
            *count += 1;
            let is_kept = match header.mode {
                _ if header.playthrough == current => *count <= AUTOSAVES_KEPT,
                mode if !mode.info().is_long_lived && *count == 1 => {
                    earlier_puzzles += 1;
                    earlier_puzzles <= EARLIER_PUZZLES_KEPT
                }
                _ => *count == 1,
            };
            if !is_kept && is_replaceable(&listed.path) {
                self.delete(listed)?;
            }
        }
        Ok(())
    }
}

impl Listed {
    fn of(path: PathBuf) -> Self {
        match file::preview(&path) {
            Ok((header, picture)) => {
                Self { path, saved_at: header.saved_at, header: Ok(header), picture }
            }
            Err(error) => Self {
                saved_at: storage::last_changed(&path),
                path,
                header: Err(error),
                picture: None,
            },
        }
    }
}

fn write(path: PathBuf, snapshot: &Snapshot, picture: Option<&[u8]>) -> Result<Written, BadInput> {
    let bytes = file::write(&path, snapshot, picture)?;
    Ok(Written { path, bytes, saved_at: snapshot.header.saved_at })
}

fn is_replaceable(path: &Path) -> bool {
    !storage::exists(path) || file::load(path).is_ok()
}

/// Only lower-case letters and digits of the name are kept, and the prefix keeps clear of what
/// Windows reserves. The digest tells apart the names that this makes alike.
fn stem_for(name: &str) -> String {
    let plain = |c: char| if c.is_ascii_alphanumeric() { c.to_ascii_lowercase() } else { '-' };
    let slug: String = name.chars().take(SLUG_LENGTH).map(plain).collect();
    format!("named-{slug}-{}", digest(name.as_bytes()))
}
