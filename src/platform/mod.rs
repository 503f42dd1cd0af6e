//! The only code that touches storage, the clock, the clipboard and threads.

#[cfg(feature = "window")]
pub mod clipboard;
pub mod clock;
pub mod folders;
pub mod jobs;
pub mod storage;
pub mod threads;
pub mod work;
