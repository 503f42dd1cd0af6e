//! The one move: close a stretch of corridor, and wander from one end until something is met.

use super::tree::Tree;
use crate::modes::villain::search_v1::{Node, StableRng};

/// The chance of closing one more tile.
const LONGER_CUT: f64 = 0.6;
/// The chance of setting out from a tile further back.
const STEP_BACK: f64 = 0.3;
const LONGEST_WANDER: usize = 12;
/// Of the dead end that is left, if the new way does not come back to the cut.
const MOST_PRUNED: usize = 24;

pub struct Rerouted {
    /// How often the corridor was walked.
    pub weight: u32,
    /// In tiles.
    pub growth: i32,
    /// It joins the same two places as before, so only its length has changed.
    pub is_local: bool,
}

/// The move gives `None` if it cannot be made, and may leave the tree half changed.
pub struct Rerouter<'a, 'graph> {
    pub tree: &'a mut Tree<'graph>,
    /// For each node that the walk needs, how often it is walked.
    pub weights: &'a [Option<u32>],
    pub rng: &'a mut StableRng,
    pub is_local: bool,
}

impl Rerouter<'_, '_> {
    #[inline]
    pub fn reroute(mut self) -> Option<Rerouted> {
        let floor = &self.tree.graph.floor;
        let first =
            (0..8).find_map(|_| self.rng.pick(floor).filter(|&it| self.tree.is_open(it)))?;
        let (links, turn) = (self.tree.graph.links[first as usize], self.rng.below(4));
        let mut around = (turn..turn + 4).map(|way| links[way % 4]);
        let mut from = around.find(|&it| self.tree.is_open(it) && !self.is_spare(it))?;
        let ahead = self.cut(from, first)?;
        if self.tree.ways(from) == 1 && self.rng.chance(STEP_BACK) {
            self.tree.toggle(from);
            from = self.tree.onward(from, 0);
        }
        let closed = self.tree.changes.len();
        let met = self.wander(from)?;
        let opened = self.tree.changes.len() - closed;
        let end = self.tree.prune(ahead, MOST_PRUNED)?;
        Some(Rerouted {
            weight: self.weights[first as usize].unwrap_or(0),
            growth: 2 * opened as i32 - self.tree.changes.len() as i32,
            is_local: self.is_local && end == met,
        })
    }

    /// A marker that the walk does without.
    #[inline]
    fn is_spare(&self, node: Node) -> bool {
        !self.tree.is_floor(node) && self.weights[node as usize].is_none()
    }

    /// Closes tiles from `first` onwards, and gives the first that it leaves open.
    #[inline]
    fn cut(&mut self, from: Node, first: Node) -> Option<Node> {
        let mut node = self.close(first, from)?;
        while self.rng.chance(LONGER_CUT)
            && let Some(next) = self.close(node, 0)
        {
            node = next;
        }
        Some(node)
    }

    /// Gives the way on. A marker or a fork stays, unless it forks only to spare markers.
    #[inline]
    fn close(&mut self, node: Node, before: Node) -> Option<Node> {
        let next = if self.tree.ways(node) == 1 + u32::from(before != 0) {
            self.tree.onward(node, before)
        } else {
            let mut ways =
                self.tree.neighbours(node).filter(|&it| it != before && !self.is_spare(it));
            let only = ways.next().filter(|_| ways.next().is_none() && self.tree.is_floor(node))?;
            drop(ways);
            self.is_local = false;
            only
        };
        self.tree.toggle(node);
        Some(next)
    }

    /// Opens tiles at random, and gives the open node that it runs into.
    #[inline]
    fn wander(&mut self, mut from: Node) -> Option<Node> {
        for _ in 0..LONGEST_WANDER {
            let (mut choices, mut count) = ([0; 4], 0);
            for next in self.tree.graph.links[from as usize] {
                choices[count % 4] = next;
                count += usize::from(self.tree.is_wall(next) & (self.tree.ways(next) <= 2));
            }
            let node = self.rng.pick(&choices[..count])?;
            self.tree.toggle(node);
            let touched = (self.tree.ways(node) == 2).then(|| self.tree.onward(node, from));
            from = node;
            match touched {
                Some(marker) if self.is_spare(marker) => {
                    self.is_local = false;
                    // Otherwise it passes the marker by.
                    if self.rng.chance(0.5) {
                        if self.tree.neighbours(marker).count() > 1 {
                            return Some(marker);
                        }
                        from = marker;
                    }
                }
                Some(met) => return Some(met),
                None => {}
            }
        }
        None
    }
}
