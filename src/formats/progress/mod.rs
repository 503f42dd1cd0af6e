//! How far the player has come: one record for each mode.
//! `docs/guide/formats.md` describes the file.

mod help;
mod record;
mod records;
mod store;
#[cfg(test)]
mod tests;
mod text;

pub use record::{Record, RecordKind};
pub use records::Progress;
pub use store::ProgressFile;
pub use text::{read, write};

pub use self::help::HelpRecord;
