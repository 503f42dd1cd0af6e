//! Shelf Life: order residents to fetch things, and build mazes out of bookcases.
//!
//! The library exists for its binary, and exports only [`run`].
//! `docs/guide/architecture.md` is the map.

// What only the window or the command line asks for is unused without it. The default build
// checks for dead code.
#![cfg_attr(any(not(feature = "window"), target_family = "wasm"), allow(dead_code, unused_imports))]

mod any_value;
#[cfg(feature = "window")]
mod app;
mod art;
mod assets;
mod bad_input;
mod catalogue;
#[cfg(not(target_family = "wasm"))]
mod cli;
mod digest;
mod formats;
mod grid;
mod limits;
mod maze;
mod modes;
mod path;
mod platform;
mod plural;
mod registry;
#[cfg(test)]
mod released;
#[cfg(feature = "window")]
mod screens;
mod sim;
#[cfg(feature = "window")]
mod window;

#[cfg(target_family = "wasm")]
pub use app::run;
#[cfg(not(target_family = "wasm"))]
pub use cli::run;
