//! Villain: place a few bookcases so that the hero walks as far as possible.

mod board;
mod designed;
mod generator;
mod greedy;
mod level;
mod solver;
mod walk;
#[cfg(feature = "window")]
pub mod window;

pub use board::{Board, Cell, Layout};
pub use designed::shipped_ids;
pub use generator::{Scale, daily, daily_name, endless};
pub use level::layout_of;
pub use solver::{Effort, Found, solve};
pub use walk::{Leg, Sealed, Walk};
