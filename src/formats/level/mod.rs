//! Level files. `docs/manual/levels.md` describes them.

mod file;
mod map;
mod read;
mod shipped;
#[cfg(test)]
mod tests;
mod write;

pub use self::{
    file::{LevelFile, LevelKeys},
    read::read,
    shipped::shipped,
    write::{value, write},
};
