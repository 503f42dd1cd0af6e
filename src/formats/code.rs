//! A share code or another game's code, told apart by what is in it.

use super::share::{self, Shared, envelope};
use crate::{bad_input::BadInput, formats::Source, registry::Registered};

/// Another game's codes, which a mode reads.
pub struct CodeReader {
    /// Whether the text is meant as one, sound or not.
    pub recognises: fn(&str) -> bool,
    pub read: fn(&str) -> Result<Shared, String>,
}

/// Whether the text is meant as a code, sound or not.
pub fn is_code(text: &str) -> bool {
    reader_for(text).is_some() || envelope::is_in(text) || envelope::is_remnant(text)
}

pub fn read(source: &Source) -> Result<Shared, BadInput> {
    let shared = match reader_for(&source.text) {
        Some(reader) => (reader.read)(&source.text),
        None => share::read(&source.text),
    };
    shared.map_err(|cause| source.error(cause))
}

fn reader_for(text: &str) -> Option<&'static CodeReader> {
    CodeReader::all().find(|reader| (reader.recognises)(text))
}
