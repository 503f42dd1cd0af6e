//! The text of a file, and errors that point into it.

use std::{fmt, path::Path};

use crate::{bad_input::BadInput, platform::storage};

/// Text with `\n` line ends, and the name that errors call it by.
#[derive(Clone, Debug, PartialEq)]
pub struct Source {
    pub name: String,
    pub text: String,
}

impl Source {
    pub fn new(name: impl fmt::Display, text: &str) -> Self {
        Self { name: name.to_string(), text: text.replace("\r\n", "\n").replace('\r', "\n") }
    }

    pub fn read(path: &Path) -> Result<Self, BadInput> {
        Self::decode(path.display(), &storage::read_bytes(path)?)
    }

    pub fn decode(name: impl fmt::Display, bytes: &[u8]) -> Result<Self, BadInput> {
        let (text, _, malformed) = encoding_rs::UTF_8.decode(bytes);
        let source = Self::new(name, &text);
        match source.text.find(char::REPLACEMENT_CHARACTER).filter(|_| malformed) {
            Some(_) if image::guess_format(bytes).is_ok() => Err(source
                .error("this is a picture, and not text; route, scent and play open it as a maze")),
            Some(offset) => {
                Err(source.error_at(offset, "this is not UTF-8 text; save the file as UTF-8"))
            }
            None => Ok(source),
        }
    }

    pub fn stem(&self) -> String {
        stem_of(&self.name)
    }

    pub fn error(&self, cause: impl fmt::Display) -> BadInput {
        BadInput::new(&self.name, cause)
    }

    pub fn error_at(&self, offset: usize, cause: impl fmt::Display) -> BadInput {
        self.error(cause).on_line(self.line_at(offset))
    }

    pub fn line_at(&self, offset: usize) -> usize {
        self.text.bytes().take(offset).filter(|&byte| byte == b'\n').count() + 1
    }
}

/// A file's name without its folder or ending.
pub fn stem_of(name: &str) -> String {
    let stem = Path::new(name).file_stem().unwrap_or_default();
    stem.to_string_lossy().replace(char::is_control, " ")
}
