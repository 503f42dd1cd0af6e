//! The progress file and its spare copy: a line with the format and a digest, and then TOML.

use std::path::{Path, PathBuf};

use super::Progress;
use crate::{
    bad_input::BadInput,
    formats::{
        Source,
        seal::{Broken, Seal},
        toml_text,
    },
    modes::date::MOST_HEARTS,
    platform::storage,
};

const SEAL: Seal = Seal { magic: "# shelf-life progress ", format: 1 };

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
        merged.absorb(self.load()?);
        let body =
            toml::to_string(&merged).map_err(|error| BadInput::new(self.main.display(), error))?;
        let sealed = SEAL.put_on(body.as_bytes());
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
    let source = Source::read(path)?;
    let damaged = |cause: &str| source.error_at(0, format!("this file is damaged: {cause}"));
    SEAL.open(source.text.as_bytes()).map_err(|broken| match broken {
        Broken::Newer(format) => {
            source.error_at(0, format!("format {format} is newer than this game"))
        }
        Broken::Damaged(cause) => damaged(cause),
    })?;
    // The first line is a TOML comment, so lines count from the top of the file.
    let progress: Progress = toml_text::parse(&source)
        .map_err(|error| BadInput { line: error.line, ..damaged(&error.cause) })?;
    if progress.dates.values().any(|&hearts| hearts > MOST_HEARTS) {
        return Err(source.error(format!("a date earns {MOST_HEARTS} hearts at most")));
    }
    Ok(progress)
}
