//! Mazes in pictures. Dark is wall, and the cells that a maze is drawn in become tiles.

mod ink;
mod read;
mod ruling;
#[cfg(test)]
mod tests;

pub use self::read::{is_picture, read};
