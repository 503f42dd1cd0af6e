//! Villain: place a few bookcases so that the hero walks as far as possible.

mod asset_check;
mod board;
mod board_key;
mod cast;
mod designed;
mod effort;
mod generator;
mod level;
mod record;
mod search_v1;
mod solver;
mod walk;

pub use asset_check::check_assets;
pub use board::{Board, Cell, Layout};
pub use board_key::BoardKey;
pub use designed::DesignedLevel;
pub use effort::{Effort, Found};
pub use generator::{Daily, Scale, daily, daily_work, endless, endless_work};
pub use level::layout_of;
pub use record::{Standing, VillainRecord};
pub use solver::{hint_work, solve, solve_in_slices};
pub use walk::{Leg, Sealed, Walk};
