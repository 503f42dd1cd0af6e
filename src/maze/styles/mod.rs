//! The generators. Each joins every cell of a lattice, with no loop.

mod backtracker;
mod division;
mod kruskal;
mod prim;
mod style;
mod wilson;

pub use style::Style;
