//! One file with everything that the game keeps for a player. `docs/guide/formats.md` describes it.

mod files;
mod format;
#[cfg(test)]
mod tests;

pub use self::{
    files::Files,
    format::{Backup, ENDING, is_backup, read, write},
};
