//! What the commands print.

use std::{
    fmt::Display,
    io::{self, ErrorKind, Write},
};

use crate::bad_input::BadInput;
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

/// What follows a route whose search ran out of nodes.
pub fn doubt(may_not_be_best: bool) -> &'static str {
    if may_not_be_best { "  (too many ways to try them all: this may not be the best)" } else { "" }
}

/// To standard error. Nobody may be reading it, and the job should not fail for that.
pub fn warn(text: impl Display) {
    _ = writeln!(io::stderr(), "{text}");
}
