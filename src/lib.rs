//! Shelf Life: order residents to fetch things, and build mazes out of bookcases.
//!
//! The library exists for its binary, and exports only [`run`]. `docs/architecture.md` is the map.

// What only the window asks for is unused without it. The default build checks for dead code.
#![cfg_attr(not(feature = "window"), allow(dead_code, unused_imports))]

mod art;
mod assets;
mod catalogue;
mod cli;
mod digest;
mod files;
#[cfg(feature = "window")]
mod game;
mod grid;
mod limits;
mod maze;
mod path;
mod plural;
mod puzzle;
#[cfg(test)]
mod released;
mod sim;
mod threads;

pub use cli::run;
