//! What the scorer asks of either form of the search.

use crate::modes::villain::search_v1::graph::{Graph, Group, Node};

pub trait Flood {
    /// On each node, places a bookcase or lifts the one that is there.
    fn toggle(&mut self, nodes: &[Node]);

    /// `walker` is an index into [`Graph::walkers`].
    fn begin(&mut self, walker: usize, target: Group);

    /// Spreads as far as the nearest source, and gives it with its distance.
    fn reach(&mut self, sources: Sources) -> Option<(Node, u32)>;

    /// Whether the search has found the node to be exactly so far from the target.
    fn is_at(&self, node: Node, distance: u32) -> bool;

    /// Adds the route from a source to `route`, as far as the target or a node of a group that
    /// `stops` marks.
    fn descend(&self, graph: &Graph, from: (Node, u32), stops: &[bool], route: &mut Vec<Node>) {
        let (mut node, mut distance) = from;
        while distance > 0 {
            distance -= 1;
            node = match graph.links[node as usize] {
                [up, ..] if self.is_at(up, distance) => up,
                [_, right, ..] if self.is_at(right, distance) => right,
                [.., down, _] if self.is_at(down, distance) => down,
                [.., left] => left,
            };
            route.push(node);
            if stops[graph.group_of[node as usize] as usize] {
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
