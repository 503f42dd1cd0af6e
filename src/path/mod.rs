//! Finding the way across a [`Grid`](crate::grid::Grid).

mod breadth_first;
mod route;
#[cfg(test)]
mod tests;

pub use breadth_first::BreadthFirst;
pub use route::Route;
