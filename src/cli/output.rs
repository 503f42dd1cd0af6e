//! Standard output, which a reader such as `head` may close at any time.

use std::io::{self, ErrorKind, Write};

use serde::Serialize;

use crate::files::BadInput;

pub fn print(text: &str) -> Result<(), BadInput> {
    match io::stdout().write_all(text.as_bytes()) {
        Err(error) if error.kind() != ErrorKind::BrokenPipe => {
            Err(BadInput::new("standard output", error))
        }
        _ => Ok(()),
    }
}

/// One line of JSON.
pub fn json(answer: &impl Serialize) -> String {
    serde_json::to_string(answer).expect("answers have only string keys") + "\n"
}

/// "1 step", "2 steps".
pub fn count(number: u64, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}
