//! Villain: place a few bookcases so that the hero walks as far as possible.

mod board;

pub use board::{Board, Cell, Layout};
