//! Walking, and what happens on arriving.

mod boosts;
mod steps;

pub use self::{
    boosts::take_boosts,
    steps::{advance_steps, begin_step, begin_steps, finish_arrivals},
};
