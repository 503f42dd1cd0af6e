//! Daily and endless puzzles. `docs/guide/solver.md` describes them.
//!
//! Players compare scores, so a date or a seed must give the same puzzle for good. A released
//! version of the generator is therefore never changed; `versions.rs` says which serves what.

mod daily;
mod scale;
mod v1;
mod versions;

pub use daily::Daily;
pub use scale::Scale;
pub(super) use v1::check_shapes;
pub use versions::{daily, daily_work, endless, endless_work};
