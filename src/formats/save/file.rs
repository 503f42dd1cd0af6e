//! One save, on disk.

use std::path::Path;

use super::{
    format::{self, Envelope, Loaded},
    header::{Header, Playthrough, Slot},
    snapshot::Snapshot,
};
use crate::{bad_input::BadInput, platform::storage, sim::SimView};

/// Tells a save, even a damaged one, from a level or a map.
pub fn is_save(path: &Path) -> bool {
    let is_named_so = path.extension().is_some_and(|ending| ending == format::ENDING);
    storage::is_file(path)
        && storage::read_bytes(path).is_ok_and(|bytes| {
            format::resembles_save(&bytes) || (is_named_so && format::is_blank(&bytes))
        })
}

pub fn load(path: &Path) -> Result<Loaded, BadInput> {
    format::decode(&read(path)?).map_err(|cause| BadInput::new(path.display(), cause))
}

/// A save with no picture is plain text, so whatever copied it may have given it CRLF line ends or
/// a byte order mark.
fn read(path: &Path) -> Result<Vec<u8>, BadInput> {
    Ok(match String::from_utf8(storage::read_bytes(path)?) {
        Ok(text) => text.trim_start_matches('\u{feff}').replace("\r\n", "\n").into_bytes(),
        Err(not_text) => not_text.into_bytes(),
    })
}

/// Saves to a path of the player's choosing, under the file's own name.
pub fn save_as(path: &Path, sim: SimView, playthrough: Playthrough) -> Result<(), BadInput> {
    let name = path.file_stem().unwrap_or_default().to_string_lossy();
    check_replaceable(path)?;
    write(path, &Snapshot::take(Slot::Named(name.into()), playthrough, sim), None).map(drop)
}

/// Replaces whatever is there, and gives the size of the file.
pub(super) fn write(
    path: &Path,
    snapshot: &Snapshot,
    picture: Option<&[u8]>,
) -> Result<usize, BadInput> {
    let bytes = snapshot
        .encode(picture)
        .map_err(|cause| BadInput::new(path.display(), format!("cannot save the game: {cause}")))?;
    storage::write(path, &bytes).map(|()| bytes.len())
}

/// Only a save that opens may be replaced. Anything else may be worth more than it seems.
pub fn check_replaceable(path: &Path) -> Result<(), BadInput> {
    if !storage::is_file(path) {
        return Ok(());
    }
    let bytes = read(path)?;
    match format::decode(&bytes) {
        Err(cause) if !bytes.is_empty() => {
            let advice = "It has been left as it is; save under another name";
            Err(BadInput::new(path.display(), format!("{cause}. {advice}")))
        }
        _ => Ok(()),
    }
}

/// The header and the picture, without rebuilding the game.
pub(super) fn preview(path: &Path) -> Result<(Header, Option<Vec<u8>>), BadInput> {
    let bytes = read(path)?;
    let Envelope { header, picture, .. } =
        Envelope::open(&bytes).map_err(|cause| BadInput::new(path.display(), cause))?;
    Ok((header, (!picture.is_empty()).then(|| picture.to_vec())))
}
