//! Maze: draw a maze of bookcases, and see how the way is found.

mod level;
mod mode;
#[cfg(feature = "window")]
pub mod window;

pub use self::{
    level::{is_prize, is_start_pad, level_of, maze_of, prizes, start_pad},
    mode::MODE,
};
use super::plugin::ModePlugin;
use crate::formats::map::MazeLevel;

pub const PLUGIN: ModePlugin = ModePlugin {
    mazes: Some(MazeLevel(level_of)),
    #[cfg(feature = "window")]
    window: window::plugin,
    ..ModePlugin::new(mode::INFO)
};
