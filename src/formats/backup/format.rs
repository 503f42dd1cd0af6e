//! The text of a backup: a line with the format and a digest, and then a line of JSON.

use std::{collections::BTreeMap, path::Path};

use serde::{Deserialize, Serialize};

use super::files::Files;
use crate::{
    bad_input::BadInput,
    formats::{
        Source,
        progress::{self, Progress},
        seal::{Broken, Seal},
        settings::{self, Settings},
    },
    limits,
    platform::{packing, storage},
};

pub const ENDING: &str = "backup";
pub(super) const SEAL: Seal = Seal { magic: "shelf-life backup ", format: 1 };

#[derive(Debug, PartialEq)]
pub struct Backup {
    pub progress: Progress,
    pub settings: Settings,
    pub saves: Files,
    pub levels: Files,
    pub blueprints: Files,
}

/// Each part is the file as the game keeps it, so each is upgraded by its own reader.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Stored {
    progress: String,
    settings: String,
    saves: BTreeMap<String, String>,
    levels: BTreeMap<String, String>,
    #[serde(default)]
    blueprints: BTreeMap<String, String>,
}

pub fn is_backup(path: &Path) -> bool {
    storage::is_file(path)
        && storage::read_bytes(path).is_ok_and(|bytes| {
            String::from_utf8_lossy(&bytes[..bytes.len().min(64)]).contains(SEAL.magic)
        })
}

/// What would not open again is refused now.
pub fn write(backup: &Backup) -> Result<Vec<u8>, BadInput> {
    let fault = |cause: String| BadInput::new("The backup", cause);
    let pack = |files: &Files| {
        files.0.iter().map(|(stem, bytes)| (stem.clone(), packing::pack(bytes))).collect()
    };
    let progress = progress::write(&backup.progress).map_err(|error| fault(error.to_string()))?;
    let stored = Stored {
        progress: String::from_utf8_lossy(&progress).into(),
        settings: toml::to_string(&backup.settings).map_err(|error| fault(error.to_string()))?,
        saves: pack(&backup.saves),
        levels: pack(&backup.levels),
        blueprints: pack(&backup.blueprints),
    };
    let json = serde_json::to_vec(&stored).map_err(|error| fault(error.to_string()))?;
    let bytes = SEAL.put_on(&json);
    let files = || {
        [&backup.saves, &backup.levels, &backup.blueprints].into_iter().flat_map(|it| it.0.values())
    };
    limits::backup_size(files().count(), files().map(Vec::len).sum())
        .and(limits::file_size(bytes.len()))
        .map_err(|cause| fault(format!("{cause}, so delete some saves first")))?;
    Ok(bytes)
}

pub fn read(source: &Source) -> Result<Backup, BadInput> {
    let damaged =
        |cause: &dyn std::fmt::Display| source.error(format!("this backup is damaged: {cause}"));
    let (_, json) = SEAL.open(source.text.trim().as_bytes()).map_err(|broken| match broken {
        Broken::Newer(format) => {
            source.error_at(0, format!("format {format} is newer than this game"))
        }
        Broken::Damaged(cause) => damaged(&cause),
    })?;
    let stored: Stored = serde_json::from_slice(json).map_err(|error| damaged(&error))?;
    let count = stored.saves.len() + stored.levels.len() + stored.blueprints.len();
    limits::backup_size(count, 0).map_err(|cause| source.error(cause))?;
    let mut total = 0;
    let mut unpack = |files: BTreeMap<String, String>| {
        let files = files.into_iter().map(|(stem, packed)| {
            let bytes =
                packing::unpack(&packed, limits::FILE_BYTES + 1).map_err(|it| damaged(&it))?;
            total += bytes.len();
            let fits = limits::file_size(bytes.len()).and(limits::backup_size(count, total));
            fits.map(|()| (stem, bytes)).map_err(|cause| source.error(cause))
        });
        files.collect::<Result<_, _>>().map(Files)
    };
    let part = |name: &str, text: &str| Source::new(format!("{}, its {name}", source.name), text);
    Ok(Backup {
        saves: unpack(stored.saves)?,
        levels: unpack(stored.levels)?,
        blueprints: unpack(stored.blueprints)?,
        progress: progress::read(&part("progress", &stored.progress))?,
        settings: settings::read(&part("settings", &stored.settings))?,
    })
}
