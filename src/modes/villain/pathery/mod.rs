//! The map codes of pathery.com. `docs/solver.md` describes them.

mod code;
mod import;
mod kinds;
#[cfg(test)]
mod tests;

pub use self::{code::write, import::READER};
