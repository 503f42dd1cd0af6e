//! The library without a window.

mod days;
mod keepers;
mod nights;
mod van;
