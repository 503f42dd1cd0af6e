//! The changes that are tried on a layout.
//!
//! A bookcase does most as a link in a chain of solid tiles, which may touch at their corners. So
//! most moves bend, shift or draw a chain and leave it whole.

use std::iter;

use super::{
    draft::Draft,
    graph::{Graph, Node},
    rng::StableRng,
};

#[derive(Clone, Copy)]
pub enum Move {
    Nudge,
    Hop,
    NudgePair,
    Drag,
    Bulge,
    Straighten,
    Block,
    ShiftGap,
    Fence,
    Scatter,
    Lift,
}

/// How often each is drawn where bookcases are scarce, and where there are enough to fill the board.
const WEIGHTS: [(Move, usize, usize); 11] = [
    (Move::Nudge, 12, 10),
    (Move::Hop, 8, 15),
    (Move::NudgePair, 12, 20),
    (Move::Drag, 12, 20),
    (Move::Bulge, 10, 15),
    (Move::Straighten, 12, 20),
    (Move::Block, 16, 10),
    (Move::ShiftGap, 8, 15),
    (Move::Fence, 88, 5),
    (Move::Scatter, 12, 3),
    (Move::Lift, 2, 2),
];

/// Each move, as many times as its weight.
pub fn deck(graph: &Graph) -> Vec<Move> {
    let is_scarce = graph.useful_budget() == graph.budget;
    let copies =
        |(kind, scarce, ample)| iter::repeat_n(kind, if is_scarce { scarce } else { ample });
    WEIGHTS.into_iter().flat_map(copies).collect()
}

/// The most bookcases in a run that is dragged, or a fence that is drawn.
const LONGEST_RUN: usize = 10;

/// Each move gives `None` if it cannot be made, and may leave the draft half changed.
pub struct Mover<'a, 'graph> {
    pub draft: &'a mut Draft<'graph>,
    pub rng: &'a mut StableRng,
    /// Of this layout or a recent one.
    pub route: &'a [Node],
    /// How many bookcases may stand.
    pub allowance: usize,
}

impl Mover<'_, '_> {
    /// Changes the draft, and says whether the change is one that reshapes the whole walk.
    pub fn propose(&mut self, deck: &[Move]) -> bool {
        loop {
            let kind = deck[self.rng.below(deck.len())];
            if self.make(kind).is_some() && (self.draft.breaks <= 0 || self.rng.chance(0.5)) {
                return matches!(kind, Move::ShiftGap);
            }
            self.draft.undo();
        }
    }

    fn make(&mut self, kind: Move) -> Option<()> {
        match kind {
            Move::Nudge => self.lift_any().and_then(|from| self.place_near(from))?,
            Move::Hop => {
                let via = self.lift_any().map(|from| self.near(from))?;
                self.place_near(via)?;
            }
            Move::NudgePair => {
                let first = self.lift_any()?;
                let second = self.lift_beside(first)?;
                self.place_near(first)?;
                self.place_near(second)?;
            }
            Move::Drag => self.drag()?,
            Move::Bulge => {
                let from = self.lift_any()?;
                self.place_near(from)?;
                self.place_near(from)?;
            }
            Move::Straighten => self.straighten()?,
            Move::Block => {
                self.place_on_route()?;
                // Closing a gap is apt to seal the way, unless another opens.
                let is_spare = self.draft.count <= self.allowance;
                if is_spare && self.draft.breaks < 0 && self.rng.chance(0.7) {
                    self.lift_any()?;
                }
            }
            Move::ShiftGap => self.shift_gap()?,
            Move::Fence => self.fence()?,
            Move::Scatter => {
                self.rng.pick(&self.draft.graph.floor).and_then(|it| self.place(it))?
            }
            Move::Lift => _ = self.lift_any()?,
        }
        self.pay()
    }

    /// Shifts a run of bookcases one tile, all the same way.
    fn drag(&mut self) -> Option<()> {
        let (mut from, way) = (self.lift_any()?, 2 * self.rng.below(4));
        for moved in 1..=LONGEST_RUN {
            self.place(self.draft.beside(from, way))?;
            if moved == LONGEST_RUN || moved > 1 && self.draft.breaks <= 0 && self.rng.chance(0.6) {
                break;
            }
            match self.lift_beside(from) {
                Some(next) => from = next,
                None => return (moved > 1).then_some(()),
            }
        }
        Some(())
    }

    /// Makes one bookcase do the work of two, and may put the other on the route.
    fn straighten(&mut self) -> Option<()> {
        let first = self.lift_any()?;
        self.lift_beside(first)?;
        self.place_near(first)?;
        if self.draft.breaks > 0 {
            return None;
        }
        if self.rng.chance(0.7) {
            self.place_on_route();
        }
        Some(())
    }

    /// Closes a gap that the route takes, and opens another: along the same chain, or anywhere.
    fn shift_gap(&mut self) -> Option<()> {
        let gap = (0..6).find_map(|_| {
            let is_gap = |&node: &Node| self.draft.is_free(node) && self.draft.joins(node) > 0;
            self.rng.pick(self.route).filter(is_gap)
        })?;
        self.place(gap)?;
        if self.rng.chance(0.5) {
            return self.lift_any().map(drop);
        }
        let (mut behind, mut link) = (gap, self.wall_beside(gap, gap)?);
        for _ in 0..self.rng.below(6) {
            let Some(next) = self.wall_beside(link, behind) else { break };
            (behind, link) = (link, next);
        }
        self.lift(link).map(drop)
    }

    /// Draws a chain across the route, until both its ends meet something solid. No part of such
    /// a chain need gain a step, so single bookcases would seldom build it.
    fn fence(&mut self) -> Option<()> {
        let (middle, first_way) = (self.place_on_route()?, self.rng.below(8));
        for mut way in [first_way, first_way + 3 + self.rng.below(3)] {
            let mut end = middle;
            while !self.draft.is_solid_ahead(end, way) {
                if self.draft.changes.len() == LONGEST_RUN {
                    return None;
                }
                end = self.draft.beside(end, way);
                self.place(end)?;
                if self.rng.chance(0.3) {
                    way += 7 + 2 * self.rng.below(2);
                }
            }
        }
        (self.draft.changes.len() > 1).then_some(())
    }

    /// Lifts as many bookcases as are too many, a run at a time, from a loose end if it finds one.
    fn pay(&mut self) -> Option<()> {
        while self.draft.count > self.allowance {
            let mut wall = self.rng.pick(&self.draft.walls)?;
            for _ in 0..2 {
                if self.draft.joins(wall) > 0 {
                    wall = self.rng.pick(&self.draft.walls)?;
                }
            }
            self.lift(wall)?;
            while self.draft.count > self.allowance
                && let Some(next) = self.lift_beside(wall)
            {
                wall = next;
            }
        }
        Some(())
    }

    #[inline]
    fn near(&mut self, node: Node) -> Node {
        self.draft.beside(node, self.rng.below(8))
    }

    fn wall_beside(&mut self, node: Node, but: Node) -> Option<Node> {
        let first_way = self.rng.below(8);
        for way in first_way..first_way + 8 {
            let next = self.draft.beside(node, way);
            if next != but && self.draft.is_wall(next) {
                return Some(next);
            }
        }
        None
    }

    #[inline]
    fn place(&mut self, node: Node) -> Option<()> {
        self.draft.is_free(node).then(|| self.draft.toggle(node))
    }

    #[inline]
    fn place_near(&mut self, node: Node) -> Option<()> {
        let next = self.near(node);
        self.place(next)
    }

    #[inline]
    fn place_on_route(&mut self) -> Option<Node> {
        let node = self.rng.pick(self.route)?;
        self.place(node).map(|()| node)
    }

    #[inline]
    fn lift(&mut self, node: Node) -> Option<Node> {
        self.draft.is_wall(node).then(|| self.draft.toggle(node)).map(|()| node)
    }

    #[inline]
    fn lift_any(&mut self) -> Option<Node> {
        let wall = self.rng.pick(&self.draft.walls)?;
        self.lift(wall)
    }

    fn lift_beside(&mut self, node: Node) -> Option<Node> {
        let wall = self.wall_beside(node, node)?;
        self.lift(wall)
    }
}
