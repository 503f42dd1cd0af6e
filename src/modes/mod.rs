//! The modes of the game, each in a folder of its own.

pub mod date;
pub mod editor;
pub mod maze;
pub mod rescue;
pub mod villain;
