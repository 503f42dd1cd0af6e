//! Mazes drawn in plain text. `docs/manual/mazes.md` describes the forms.

mod alphabet;
mod captions;
mod line;
mod read;
mod rows;
#[cfg(test)]
mod tests;
mod write;

pub use self::{alphabet::Style, read::read, write::write};
