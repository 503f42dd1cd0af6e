//! A file that a flag asks for, which must not take the place of one of the player's own.

use std::path::{Path, PathBuf};

use super::file_kind::FileKind;
use crate::{art::picture::Picture, bad_input::BadInput, limits, platform::storage};

const ADVICE: &str = "Choose another name, or delete the file first";

/// Made before a command's work begins, so that a refusal comes at once.
pub struct OutputFile {
    path: PathBuf,
    kind: FileKind,
}

impl OutputFile {
    pub fn new(path: impl Into<PathBuf>, kind: FileKind) -> Result<Self, BadInput> {
        let file = Self { path: path.into(), kind };
        file.check().map(|()| file)
    }

    /// For `--png`, which may not have been given.
    pub fn for_picture(path: Option<&Path>) -> Result<Option<Self>, BadInput> {
        path.map(|path| Self::new(path, FileKind::Picture)).transpose()
    }

    /// Refuses to be the file that another flag of the same command names.
    pub fn check_apart_from(&self, flag: &str, other: Option<&Path>) -> Result<(), BadInput> {
        match other {
            Some(other) if storage::is_same_file(other, &self.path) => {
                let cause = format!("{flag} names this file too; choose another for {}", self.kind);
                Err(BadInput::new(self.path.display(), cause))
            }
            _ => Ok(()),
        }
    }

    /// Checks again, since the file may have been made while the command worked.
    pub fn write(&self, bytes: &[u8]) -> Result<(), BadInput> {
        self.check()?;
        storage::write(&self.path, bytes)
    }

    pub fn draw(&self, picture: Picture) -> Result<(), BadInput> {
        self.write(&picture.png(limits::PICTURE_SIDE))
    }

    fn check(&self) -> Result<(), BadInput> {
        let cause = match FileKind::of(&self.path) {
            Ok(Some(found)) if found.is_input() && found != self.kind => {
                format!("this file holds {found}, so it was not replaced with {}", self.kind)
            }
            Ok(_) => return Ok(()),
            Err(error) => format!("{}. It was not replaced, in case it matters", error.cause),
        };
        Err(BadInput::new(self.path.display(), format!("{cause}. {ADVICE}")))
    }
}
