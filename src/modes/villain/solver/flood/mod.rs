//! Breadth-first search outwards from a target, in two forms that give the same answers.
//!
//! The rules search from the walker, and keep each tile's first parent. That picks the same route
//! as does going downhill from the first of the nearest sources, by the first way that leads down.
//! Searching from the target needs no parents, and serves again after a trapdoor.

mod bits;
mod queue;

pub use self::{
    bits::{Bits, words_needed},
    queue::Queue,
};
use super::course::{Course, Group, Node};

pub trait Flood {
    /// On each node, places a bookcase or lifts the one that is there.
    fn toggle(&mut self, nodes: &[Node]);

    /// `walker` counts among the course's.
    fn begin(&mut self, walker: usize, target: Group);

    /// Spreads as far as the nearest source, and gives it with its distance.
    fn reach(&mut self, sources: Sources) -> Option<(Node, u32)>;

    /// Whether the search has found the node to be exactly so far from the target.
    fn is_at(&self, node: Node, distance: u32) -> bool;

    /// Adds the route from a source to `route`, as far as the target or a node of a group that
    /// `stops` marks.
    fn descend(&self, course: &Course, from: (Node, u32), stops: &[bool], route: &mut Vec<Node>) {
        let (mut node, mut distance) = from;
        while distance > 0 {
            distance -= 1;
            node = match course.links[node as usize] {
                [up, ..] if self.is_at(up, distance) => up,
                [_, right, ..] if self.is_at(right, distance) => right,
                [.., down, _] if self.is_at(down, distance) => down,
                [.., left] => left,
            };
            route.push(node);
            if stops[course.group_of[node as usize] as usize] {
                break;
            }
        }
    }
}

#[derive(Clone, Copy)]
pub enum Sources {
    All(Group),
    One(Node),
}

/// Bits cost by the step and the queue by the tile, so the queue wins on large or tight mazes.
pub fn best_for(course: &Course) -> Box<dyn Flood + Send + '_> {
    match words_needed(course.size) {
        Some(..=2) => Box::new(Bits::<2>::new(course)),
        Some(3) => Box::new(Bits::<3>::new(course)),
        Some(4) => Box::new(Bits::<4>::new(course)),
        Some(5..=6) => Box::new(Bits::<6>::new(course)),
        Some(7..=10) if course.budget * 6 < course.floor.len() => Box::new(Bits::<10>::new(course)),
        _ => Box::new(Queue::new(course)),
    }
}
