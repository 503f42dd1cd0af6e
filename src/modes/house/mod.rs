//! The Common Room.

mod milestones;

pub use milestones::{Measure, Milestone, check_assets};
