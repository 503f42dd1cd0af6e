//! The composition root: the window, the modes and the screens, made into one Bevy app.

#[cfg(target_family = "wasm")]
mod browser;
#[cfg(not(target_family = "wasm"))]
mod launch;
mod overload;
mod plugins;
#[cfg(test)]
mod tests;

#[cfg(target_family = "wasm")]
pub use self::browser::run;
#[cfg(not(target_family = "wasm"))]
pub use self::launch::{ReportWriter, play};
#[cfg(test)]
pub use self::plugins::game_plugins;
