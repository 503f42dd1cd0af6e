//! The `assets` folder, built into the binary so that the game runs from anywhere.

use include_dir::{Dir, include_dir};

static ASSETS: Dir = include_dir!("$CARGO_MANIFEST_DIR/assets");

pub fn text(path: &str) -> Option<&'static str> {
    ASSETS.get_file(path)?.contents_utf8()
}

/// The names of a folder's files, without their endings.
pub fn names_in(folder: &str) -> impl Iterator<Item = &'static str> + use<> {
    let files = ASSETS.get_dir(folder).into_iter().flat_map(Dir::files);
    files.filter_map(|file| file.path().file_stem()?.to_str())
}
