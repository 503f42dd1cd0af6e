//! The only code that touches storage, the clock, the clipboard and threads.

#[cfg(feature = "window")]
pub mod clipboard;
pub mod clock;
pub mod folders;
pub mod jobs;
#[cfg(all(feature = "window", unix))]
pub mod signals;
#[cfg(feature = "window")]
pub mod speaker;
pub mod storage;
pub mod threads;
pub mod work;
