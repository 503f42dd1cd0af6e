//! The games that are played on top of the simulation, with their goals and scores.

pub mod campaign;
pub mod date;
mod maze_level;
pub mod rescue;
pub mod villain;
pub mod workshop;
