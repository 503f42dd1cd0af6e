//! Finding the way across a [`Grid`](crate::grid::Grid).

mod a_star;
mod boosts;
mod breadth_first;
mod corners;
mod cost;
mod landmarks;
mod least_time;
mod mended_scent;
mod pruning;
mod quickest;
mod reachability;
mod regions;
mod route;
mod scent;
mod shortest;
mod survey;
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
pub use reachability::Reachability;
pub use regions::Regions;
pub use route::{Length, Route};
pub use scent::Scent;
pub use shortest::Shortest;
pub use survey::Survey;
pub use trip::Trip;
pub use watch::{Algorithm, Watched};
