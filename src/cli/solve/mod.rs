//! `solve`: the best layout for a Villain level, or the quickest plan for a Rescue level.

mod command;
mod options;
mod rescue;
mod stop;
mod villain;

pub use options::Solve;
