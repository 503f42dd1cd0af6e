//! The composition root: the window, the modes and the screens, made into one Bevy app.

mod launch;
mod plugins;
#[cfg(test)]
mod tests;

pub use self::launch::play;
#[cfg(test)]
pub use self::plugins::game_plugins;
