//! The Common Room: a house whose residents live by themselves.

#[cfg(feature = "window")]
pub mod window;
