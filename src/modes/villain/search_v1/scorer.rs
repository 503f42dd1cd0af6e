//! The fast scorer, which gives up on a layout as soon as it falls behind.

use std::mem;

use super::{
    flood::{self, Flood, Sources},
    graph::{Graph, Node},
};

/// About how many nodes may be searched before the search is asked whether to stop.
pub const NODES_A_REPORT: usize = 1 << 18;

/// How a walk stands on reaching a target.
#[derive(Clone, Copy, Debug, Default)]
pub struct Split {
    pub steps: u32,
    /// Trapdoors that this walker has fallen through.
    pub falls: u32,
}

pub struct Scorer<'a> {
    graph: &'a Graph,
    flood: Box<dyn Flood + Send + 'a>,
    /// One walk of a large board can take seconds. A walk that is cut short counts as sealed.
    pub is_stopped: &'a (dyn Fn() -> bool + Sync),
    /// For each group, whether it is trapdoors that the walker has yet to fall through.
    unspent: Vec<bool>,
    trapdoors: Vec<bool>,
    trapdoor_count: u32,
    route: Vec<Node>,
    /// Of the last walk, as far as it got.
    pub splits: Vec<Split>,
}

impl<'a> Scorer<'a> {
    pub fn new(graph: &'a Graph, flood: Box<dyn Flood + Send + 'a>) -> Self {
        let trapdoors: Vec<_> = graph.landings.iter().map(Option::is_some).collect();
        Self {
            graph,
            flood,
            is_stopped: &|| false,
            unspent: trapdoors.clone(),
            trapdoor_count: graph.landings.iter().flatten().count() as u32,
            trapdoors,
            route: Vec::new(),
            splits: Vec::new(),
        }
    }

    pub fn best_for(graph: &'a Graph) -> Self {
        Self::new(graph, flood::best_for(graph))
    }

    /// On each node, places a bookcase or lifts the one that is there.
    #[inline]
    pub fn toggle(&mut self, nodes: &[Node]) {
        self.flood.toggle(nodes);
    }

    /// `None` if the way is sealed, or `go_on` says no to a split. It is told the split's index.
    #[inline]
    pub fn score(&mut self, go_on: impl Fn(usize, Split) -> bool) -> Option<u32> {
        self.follow(false, go_on)
    }

    /// Also gives each node that is stepped on, as far as the walk gets.
    pub fn walk(&mut self, route: &mut Vec<Node>) -> Option<u32> {
        let steps = self.follow(true, |_, _| true);
        mem::swap(route, &mut self.route);
        steps
    }

    fn follow(&mut self, keep_route: bool, go_on: impl Fn(usize, Split) -> bool) -> Option<u32> {
        let graph = self.graph;
        let (mut steps, mut searched) = (0_u32, 0);
        self.splits.clear();
        self.route.clear();
        for (index, walker) in graph.walkers.iter().enumerate() {
            self.unspent.copy_from_slice(&self.trapdoors);
            let (mut sources, mut falls) = (Sources::All(walker.start), 0);
            for (nth, &target) in walker.targets.iter().enumerate() {
                searched += graph.links.len();
                if searched > NODES_A_REPORT && (self.is_stopped)() {
                    return None;
                }
                self.flood.begin(index, target);
                let is_last = nth + 1 == walker.targets.len();
                let end_is_moot = is_last || graph.groups[usize::from(target)].len() == 1;
                loop {
                    let from = self.flood.reach(sources)?;
                    if end_is_moot && falls == self.trapdoor_count && !keep_route {
                        steps = steps.saturating_add(from.1);
                        sources = Sources::All(target);
                        break;
                    }
                    let before = self.route.len();
                    self.flood.descend(graph, from, &self.unspent, &mut self.route);
                    steps = steps.saturating_add((self.route.len() - before) as u32);
                    let end = self.route[self.route.len() - 1];
                    let group = usize::from(graph.group_of[end as usize]);
                    let Some(landings) = graph.landings[group] else {
                        sources = Sources::One(end);
                        break;
                    };
                    self.unspent[group] = false;
                    (sources, falls) = (Sources::All(landings), falls + 1);
                }
                let split = Split { steps, falls };
                if !go_on(self.splits.len(), split) {
                    return None;
                }
                self.splits.push(split);
            }
        }
        Some(steps)
    }
}
