//! The only code that touches storage, the clock, the clipboard and threads.

pub mod clock;
pub mod folders;
pub mod storage;
pub mod threads;
