//! Which form of the search suits a board.

use super::{
    Flood,
    bits::{Bits, words_needed},
    queue::Queue,
};
use crate::modes::villain::search_v1::graph::Graph;

/// Bits cost by the step and the queue by the tile, so the queue wins on large or tight mazes.
pub fn best_for(graph: &Graph) -> Box<dyn Flood + Send + '_> {
    match words_needed(graph.size) {
        Some(..=2) => Box::new(Bits::<2>::new(graph)),
        Some(3) => Box::new(Bits::<3>::new(graph)),
        Some(4) => Box::new(Bits::<4>::new(graph)),
        Some(5..=6) => Box::new(Bits::<6>::new(graph)),
        Some(7..=10) if graph.budget * 6 < graph.floor.len() => Box::new(Bits::<10>::new(graph)),
        _ => Box::new(Queue::new(graph)),
    }
}
