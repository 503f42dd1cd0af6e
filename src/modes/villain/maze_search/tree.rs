//! The open nodes of a maze, whose last changes can be taken back.

use crate::modes::villain::{
    Cell,
    search_v1::{Graph, Node, StableRng},
};

/// Added to a marker's count of ways, so that it is never taken for a plain corridor.
const MARKED: u32 = 8;

#[derive(Clone, Copy, Default)]
struct Spot {
    /// Its open neighbours, XORed. In a corridor, that gives the way on from the way back.
    around: Node,
    ways: u32,
}

pub struct Tree<'a> {
    pub graph: &'a Graph,
    is_open: Vec<bool>,
    is_floor: Vec<bool>,
    spots: Vec<Spot>,
    /// Each node toggled since the last `keep` or `undo`.
    pub changes: Vec<Node>,
}

impl<'a> Tree<'a> {
    /// With a bookcase on every tile of floor.
    pub fn new(graph: &'a Graph) -> Self {
        let nodes = graph.links.len();
        let is_floor = (0..nodes).map(|node| graph.cells.get(node) == Some(&Cell::Floor)).collect();
        let (is_open, spots) = (vec![false; nodes], vec![Spot::default(); nodes]);
        let mut tree = Self { graph, is_open, is_floor, spots, changes: Vec::new() };
        for node in 0..nodes {
            if !matches!(graph.cells.get(node), Some(Cell::Floor | Cell::Rock)) {
                tree.spots[node].ways += MARKED;
                tree.flip(node as Node);
            }
        }
        tree
    }

    #[inline]
    pub fn is_open(&self, node: Node) -> bool {
        self.is_open[node as usize]
    }

    #[inline]
    pub fn is_floor(&self, node: Node) -> bool {
        self.is_floor[node as usize]
    }

    #[inline]
    pub fn is_wall(&self, node: Node) -> bool {
        self.is_floor(node) & !self.is_open(node)
    }

    /// How many of its neighbours are open. A marker has more than any floor.
    #[inline]
    pub fn ways(&self, node: Node) -> u32 {
        self.spots[node as usize].ways
    }

    /// The open neighbour of a node that has just one besides `before`, which may be 0 for none.
    #[inline]
    pub fn onward(&self, node: Node, before: Node) -> Node {
        self.spots[node as usize].around ^ before
    }

    #[inline]
    pub fn neighbours(&self, node: Node) -> impl Iterator<Item = Node> {
        self.graph.links[node as usize].into_iter().filter(|&next| self.is_open(next))
    }

    #[inline]
    pub fn toggle(&mut self, node: Node) {
        self.flip(node);
        self.changes.push(node);
    }

    #[inline]
    pub fn keep(&mut self) {
        self.changes.clear();
    }

    #[inline]
    pub fn undo(&mut self) {
        while let Some(node) = self.changes.pop() {
            self.flip(node);
        }
    }

    /// Opens the same floor as in another tree of this board.
    pub fn copy(&mut self, open: &[bool]) {
        for &node in &self.graph.floor {
            if self.is_open(node) != open[node as usize] {
                self.flip(node);
            }
        }
    }

    /// For [`Self::copy`].
    pub fn open(&self) -> Vec<bool> {
        self.is_open.clone()
    }

    /// Closes a dead end from its tip, and gives the node at which that stops.
    #[inline]
    pub fn prune(&mut self, mut tip: Node, most: usize) -> Option<Node> {
        for _ in 0..=most {
            if !self.is_open(tip) || self.ways(tip) != 1 {
                return Some(tip);
            }
            self.toggle(tip);
            tip = self.onward(tip, 0);
        }
        None
    }

    /// A random tree with no dead end. It may miss some markers.
    pub fn plant(graph: &'a Graph, root: Node, rng: &mut StableRng) -> Self {
        let (mut tree, mut is_joined) = (Self::new(graph), vec![false; graph.links.len()]);
        let (mut joining, mut edge) = (vec![root], Vec::new());
        loop {
            while let Some(node) = joining.pop() {
                if !std::mem::replace(&mut is_joined[node as usize], true) {
                    joining.extend(tree.neighbours(node));
                    edge.extend(graph.links[node as usize].iter().filter(|&&it| tree.is_wall(it)));
                }
            }
            if edge.is_empty() {
                break;
            }
            let node = edge.swap_remove(rng.below(edge.len()));
            let touched = tree.neighbours(node).filter(|&it| is_joined[it as usize]).count();
            if tree.is_wall(node) && touched == 1 {
                tree.toggle(node);
                joining.push(node);
            }
        }
        for &node in &graph.floor {
            tree.prune(node, graph.floor.len());
        }
        tree.keep();
        tree
    }

    /// Those that stand beside an open node. The rest would make no difference.
    pub fn walls(&self) -> Vec<Node> {
        let walls = self.graph.floor.iter().copied().filter(|&node| !self.is_open(node));
        walls.filter(|&node| self.ways(node) > 0).collect()
    }

    #[inline]
    fn flip(&mut self, node: Node) {
        self.is_open[node as usize] ^= true;
        let change = if self.is_open(node) { 1 } else { -1 };
        for next in self.graph.links[node as usize] {
            let spot = &mut self.spots[next as usize];
            *spot =
                Spot { around: spot.around ^ node, ways: spot.ways.wrapping_add_signed(change) };
        }
    }
}
