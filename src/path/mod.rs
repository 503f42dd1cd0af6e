//! Finding the way across a [`Grid`](crate::grid::Grid).

mod a_star;
mod boosts;
mod breadth_first;
mod corners;
mod cost;
mod least_time;
mod mended_scent;
mod pruning;
mod quickest;
mod regions;
mod route;
mod scent;
mod shortest;
#[cfg(test)]
mod tests;
mod timed;
mod trip;
mod watch;
mod wave;

pub use a_star::{AStar, Measure};
pub use boosts::{Boost, Boosts, Gait, SODA_STEPS};
pub use breadth_first::BreadthFirst;
pub use mended_scent::MendedScent;
pub use quickest::Quickest;
pub use regions::Regions;
pub use route::{Length, Route};
pub use scent::Scent;
pub use shortest::{Shortest, Survey};
pub use trip::Trip;
pub use watch::{Algorithm, Watched};
