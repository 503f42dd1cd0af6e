//! Mazes drawn in plain text. `docs/manual/mazes.md` describes the forms.

mod captions;
mod gaps;
mod legend;
mod line;
mod read;
mod rows;
#[cfg(test)]
mod tests;
mod write;

pub use self::{legend::WallDigit, read::read, write::write};
