//! The files of one folder, into a backup and out again.

use std::{
    collections::{BTreeMap, HashSet},
    path::{Path, PathBuf},
};

use crate::{bad_input::BadInput, digest::digest, platform::storage};

/// In bytes.
const LONGEST_STEM: usize = 180;

/// Those with one ending, by their stems. Damaged ones are kept too.
#[derive(Debug, Default, PartialEq)]
pub struct Files(pub BTreeMap<String, Vec<u8>>);

impl Files {
    pub fn in_folder(folder: &Path, ending: &str) -> Result<Self, BadInput> {
        let files = storage::files_ending(folder, ending)?.into_iter().map(|path| {
            let stem = path.file_stem().unwrap_or_default().to_string_lossy().into();
            Ok((stem, storage::read_bytes(&path)?))
        });
        files.collect::<Result<_, _>>().map(Self)
    }

    /// Replaces nothing, and passes over what the folder already holds under any name.
    pub fn add_to(&self, folder: &Path, ending: &str) -> Result<(), BadInput> {
        let present = storage::files_ending(folder, ending)?
            .into_iter()
            .flat_map(|path| storage::read_bytes(&path));
        let present: HashSet<String> = present.map(|bytes| digest(&bytes)).collect();
        for (stem, bytes) in self.0.iter().filter(|(_, bytes)| !present.contains(&digest(bytes))) {
            storage::make_folder(folder)?;
            storage::write(&free_path(folder, stem, ending), bytes)?;
        }
        Ok(())
    }
}

/// The game's own names end in a number, which goes up until one is free. Any other name is a
/// stranger's text, and is made to look like them.
fn free_path(folder: &Path, stem: &str, ending: &str) -> PathBuf {
    let plain = |c: char| if c.is_alphanumeric() || c == '_' { c } else { '-' };
    let stem: String = stem.chars().map(plain).collect();
    let stem = &stem[..stem.floor_char_boundary(LONGEST_STEM)];
    let base = stem.trim_end_matches(|c: char| c.is_ascii_digit());
    let (base, first) = match stem[base.len()..].parse::<u32>() {
        Ok(number) if base.ends_with(['-', '_']) => (base.into(), u64::from(number)),
        _ => (format!("{stem}_"), 1),
    };
    let mut paths = (first..).map(|number| folder.join(format!("{base}{number}.{ending}")));
    paths.find(|path| !storage::exists(path)).unwrap_or_default()
}
