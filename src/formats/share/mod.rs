//! Share codes: a level, and perhaps its solution, as one word.
//! `docs/guide/formats.md` describes them.

mod contents;
pub mod envelope;
#[cfg(test)]
mod tests;

pub use self::contents::{LayoutCheck, Shared, Solution, read, write};
