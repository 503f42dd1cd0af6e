//! Every format that the game reads or writes.

pub mod backup;
pub mod blueprints;
pub mod code;
#[cfg(test)]
mod fuzz;
mod json;
pub mod layered_maze;
pub mod level;
pub mod locate;
pub mod map;
pub mod moving_ai;
pub mod my_levels;
pub mod order_lines;
pub mod pasted;
pub mod picture_maze;
pub mod progress;
pub mod report;
pub mod save;
mod seal;
pub mod settings;
pub mod share;
pub mod sheet;
pub mod sounds;
mod source;
pub mod text_maze;
mod toml_text;
pub mod walls;

pub use json::json_line;
pub use source::Source;
