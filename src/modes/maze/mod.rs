//! Maze: draw a maze of bookcases, and see how the way is found.

mod aims;
mod level;
mod mode;
mod race;
pub mod record;
#[cfg(feature = "window")]
pub mod window;

pub use self::{
    level::{is_prize, is_start_pad, level_of, maze_of, prizes, start_pad},
    mode::MODE,
};
use super::plugin::ModePlugin;
use crate::formats::{map::MazeLevel, progress::RecordKind};

pub const PLUGIN: ModePlugin = ModePlugin {
    mazes: Some(MazeLevel(level_of)),
    progress: Some(RecordKind::of::<record::MazeRecord>()),
    #[cfg(feature = "window")]
    window: window::plugin,
    ..ModePlugin::new(mode::INFO)
};
