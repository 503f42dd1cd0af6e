//! What the commands print and draw.

use std::{
    io::{self, ErrorKind, Write},
    path::Path,
};

use crate::{art::picture::Picture, bad_input::BadInput, limits, platform::storage};
pub use crate::{formats::json_line as json, plural::count};

/// A reader such as `head` may close standard output at any time, and that is no error.
pub fn print(text: &str) -> Result<(), BadInput> {
    match io::stdout().write_all(text.as_bytes()) {
        Err(error) if error.kind() != ErrorKind::BrokenPipe => {
            Err(BadInput::new("standard output", error))
        }
        _ => Ok(()),
    }
}

pub fn picture(path: &Path, picture: Picture) -> Result<(), BadInput> {
    storage::write(path, &picture.png(limits::PICTURE_SIDE))
}

/// What follows a route whose search ran out of nodes.
pub fn doubt(may_not_be_best: bool) -> &'static str {
    if may_not_be_best { "  (too many ways to try them all: this may not be the best)" } else { "" }
}
