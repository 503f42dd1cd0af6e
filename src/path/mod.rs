//! Finding the way across a [`Grid`](crate::grid::Grid).

mod a_star;
mod breadth_first;
mod route;
mod scent;
#[cfg(test)]
mod tests;

pub use a_star::{AStar, Measure};
pub use breadth_first::BreadthFirst;
pub use route::Route;
pub use scent::Scent;
