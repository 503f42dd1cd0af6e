//! The walk that a layout makes the hero and the rival take.

mod rules;
#[cfg(test)]
mod tests;

pub use rules::{Leg, Sealed, Walk};
