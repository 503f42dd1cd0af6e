//! The map codes of pathery.com. `docs/guide/formats.md` describes them.

mod code;
mod import;
mod kinds;
#[cfg(test)]
mod tests;

pub use self::{code::write, import::READER};
