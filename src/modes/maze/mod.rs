//! Maze: draw a maze of bookcases, and see how the way is found.

mod level;
#[cfg(feature = "window")]
pub mod window;
