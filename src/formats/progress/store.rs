//! The progress file and its spare copy.

use std::path::{Path, PathBuf};

use super::{Progress, text};
use crate::{bad_input::BadInput, formats::Source, platform::storage};

#[derive(Clone, Debug)]
pub struct ProgressFile {
    folder: PathBuf,
    main: PathBuf,
    copy: PathBuf,
}

impl ProgressFile {
    pub fn in_folder(folder: &Path) -> Self {
        Self {
            folder: folder.into(),
            main: folder.join("progress.toml"),
            copy: folder.join("progress-copy.toml"),
        }
    }

    /// The copy stands in for a file that is missing. With neither, nothing has been played.
    pub fn load(&self) -> Result<Progress, BadInput> {
        let found = [&self.main, &self.copy].into_iter().find(|path| storage::exists(path));
        found.map_or_else(|| Ok(Progress::default()), |path| read(path))
    }

    /// What to offer when [`Self::load`] fails.
    pub fn last_good(&self) -> Option<Progress> {
        read(&self.copy).ok()
    }

    /// Refused while the file cannot be read. Anything better that it holds is kept.
    pub fn store(&self, progress: &Progress) -> Result<(), BadInput> {
        let mut merged = progress.clone();
        merged.merge(self.load()?);
        let sealed =
            text::write(&merged).map_err(|error| BadInput::new(self.main.display(), error))?;
        storage::make_folder(&self.folder)?;
        storage::write(&self.main, &sealed)?;
        self.set_aside_if_unreadable(&self.copy)?;
        storage::write(&self.copy, &sealed)
    }

    /// For when the player agrees to go on from the last good copy, or afresh if there is none.
    pub fn recover(&self) -> Result<Progress, BadInput> {
        self.set_aside_if_unreadable(&self.main)?;
        self.set_aside_if_unreadable(&self.copy)?;
        self.load()
    }

    fn set_aside_if_unreadable(&self, path: &Path) -> Result<(), BadInput> {
        if storage::exists(path) && read(path).is_err() {
            storage::write_new(
                &self.folder,
                "progress unreadable",
                "toml",
                &storage::read_bytes(path)?,
            )?;
            storage::delete(path)?;
        }
        Ok(())
    }
}

fn read(path: &Path) -> Result<Progress, BadInput> {
    text::read(&Source::read(path)?)
}
