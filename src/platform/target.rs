//! Where the game is built to run.

pub const IS_BROWSER: bool = cfg!(target_family = "wasm");
