//! Rush Hour: steer a crowd of students through a library.

#[cfg(feature = "window")]
pub mod window;
