//! Every format that the game reads or writes.

mod bad_input;
pub mod disk;
pub mod level;
pub mod order_lines;

pub use bad_input::BadInput;
pub use disk::Source;

/// One line of JSON.
pub fn json_line(answer: &impl serde::Serialize) -> String {
    serde_json::to_string(answer).expect("answers have only string keys") + "\n"
}
