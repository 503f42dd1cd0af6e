//! Upgrades a save of format 1 to the JSON of format 2.
//!
//! It goes by the JSON alone, so no change to the simulation can spoil it. Whatever is missing
//! reads as null, and is reported when the result is read.

mod game;
mod json;
mod log;
mod snapshot;
mod tables;

pub use self::{
    game::{game, header},
    json::list,
    tables::upgrade_design,
};
