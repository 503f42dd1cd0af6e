//! Every format that the game reads or writes.

mod bad_input;
pub mod clock;
pub mod disk;
pub mod folders;
pub mod level;
pub mod order_lines;
pub mod save;

pub use bad_input::BadInput;
pub use disk::Source;
