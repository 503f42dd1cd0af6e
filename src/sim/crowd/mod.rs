//! What takes the place of the plain systems when there are more than 16 characters.
//!
//! None of it holds a rule of the game. `docs/guide/crowds.md` describes the methods.

mod invalidation;
mod parallel;
mod queues;
mod reviews;
mod scents;
#[cfg(test)]
pub mod tests;
mod walking;

pub use self::{
    invalidation::invalidate_routes,
    queues::serve_queues,
    reviews::{activate_crowd, forget_ended_orders},
    scents::Scented,
    walking::keep_walking,
};
