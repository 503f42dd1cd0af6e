//! What the release 1644e92 does, checked through the built binary.
//!
//! `tests/fixtures/1644e92/README.md` says how the fixtures were recorded. They are never
//! recorded again: a failure here is a change that players would meet.

mod case;
mod commands;
mod compare;
mod saves;
