//! The search a node at a time, for a board of any size.

use super::{Flood, Sources};
use crate::modes::villain::search_v1::graph::{Graph, Group, Node};

/// A mark is a distance plus one, or one of these.
const SOLID: u32 = 0;
const UNSEEN: u32 = u32::MAX;

pub struct Queue<'a> {
    graph: &'a Graph,
    /// For each walker, the marks before a search.
    blank: Vec<Vec<u32>>,
    marks: Vec<u32>,
    queue: Vec<Node>,
    head: usize,
    tail: usize,
}

impl<'a> Queue<'a> {
    pub fn new(graph: &'a Graph) -> Self {
        let nodes = graph.links.len();
        let mark = |node, side| if graph.is_open(node, side) { UNSEEN } else { SOLID };
        let blank = (graph.walkers.iter())
            .map(|walker| (0..nodes as Node).map(|node| mark(node, walker.side)).collect())
            .collect();
        Self { graph, blank, marks: vec![SOLID; nodes], queue: vec![0; nodes], head: 0, tail: 0 }
    }

    /// Stops with the first node of the group at the head of the queue, or `only` if it is given.
    fn spread(&mut self, group: Group, only: Option<Node>) {
        let (links, group_of) = (&self.graph.links[..], &self.graph.group_of[..]);
        let (marks, queue) = (&mut self.marks[..], &mut self.queue[..]);
        let (mut head, mut tail) = (self.head, self.tail);
        while head < tail {
            let node = queue[head] as usize;
            if group_of[node] == group && only.is_none_or(|only| only as usize == node) {
                break;
            }
            head += 1;
            let mark = marks[node] + 1;
            let [up, right, down, left] = links[node];
            // Written out, since the dev profile would leave a loop or a closure in the way.
            macro_rules! visit {
                ($($next:ident),*) => {$(
                    if marks[$next as usize] == UNSEEN {
                        marks[$next as usize] = mark;
                        queue[tail] = $next;
                        tail += 1;
                    }
                )*};
            }
            visit!(up, right, down, left);
        }
        (self.head, self.tail) = (head, tail);
    }

    /// The first of the nearest, and its mark.
    fn nearest(&self, nodes: &[Node]) -> (Node, u32) {
        let mut nearest = (0, UNSEEN);
        for &node in nodes {
            if self.marks[node as usize] < nearest.1 {
                nearest = (node, self.marks[node as usize]);
            }
        }
        nearest
    }
}

impl Flood for Queue<'_> {
    fn toggle(&mut self, nodes: &[Node]) {
        for blank in &mut self.blank {
            for &node in nodes {
                blank[node as usize] ^= SOLID ^ UNSEEN;
            }
        }
    }

    fn begin(&mut self, walker: usize, target: Group) {
        let targets = &self.graph.groups[usize::from(target)];
        self.marks.copy_from_slice(&self.blank[walker]);
        self.queue[..targets.len()].copy_from_slice(targets);
        (self.head, self.tail) = (0, targets.len());
        for &node in targets {
            self.marks[node as usize] = 1;
        }
    }

    fn reach(&mut self, sources: Sources) -> Option<(Node, u32)> {
        let graph = self.graph;
        let (nodes, group, only) = match &sources {
            &Sources::All(group) => (&graph.groups[usize::from(group)][..], group, None),
            Sources::One(node) => {
                (std::slice::from_ref(node), graph.group_of[*node as usize], Some(*node))
            }
        };
        // Marks beyond the head's are not all made yet, and a tie could be missed among them.
        if self.head < self.tail
            && self.nearest(nodes).1 > self.marks[self.queue[self.head] as usize]
        {
            self.spread(group, only);
        }
        let (node, mark) = self.nearest(nodes);
        (mark != UNSEEN).then_some((node, mark - 1))
    }

    #[inline]
    fn is_at(&self, node: Node, distance: u32) -> bool {
        self.marks[node as usize] == distance + 1
    }
}
