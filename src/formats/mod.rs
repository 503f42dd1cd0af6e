//! Every format that the game reads or writes.

pub mod code;
pub mod date_room;
#[cfg(test)]
mod fuzz;
pub mod level;
pub mod map;
pub mod moving_ai;
pub mod my_levels;
pub mod order_lines;
pub mod pasted;
pub mod pathery;
pub mod progress;
pub mod save;
mod seal;
pub mod settings;
pub mod share;
pub mod sounds;
mod source;
pub mod text_maze;
mod toml_text;

pub use source::Source;

/// One line of JSON.
pub fn json_line(answer: &impl serde::Serialize) -> String {
    serde_json::to_string(answer).expect("answers have only string keys") + "\n"
}
