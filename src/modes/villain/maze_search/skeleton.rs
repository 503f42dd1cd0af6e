//! A maze with no loop, as its markers and forks. Any leg is then measured without a search.

use std::mem::replace;

use super::tree::Tree;
use crate::modes::villain::search_v1::{Graph, Group, Node};

/// A set of joints, or of the corridors that lead to them from the root.
type Joints = u128;
const MOST_JOINTS: usize = Joints::BITS as usize;

/// A marker or a fork. Its number is higher than that of any joint on its way to the root.
#[derive(Clone, Copy)]
struct Joint {
    node: Node,
    /// The next node towards the root.
    before: Node,
    depth: u32,
    /// Those on its way to the root, itself included.
    way: Joints,
}

pub struct Skeleton<'a> {
    graph: &'a Graph,
    joints: Vec<Joint>,
    /// For each node, its number when it was last a joint.
    numbers: Vec<u8>,
    /// The joints of each group. Group 0 has the forks.
    groups: Vec<Joints>,
    /// The corridors of each leg that was walked.
    legs: Vec<Joints>,
    /// Those corridors, the ones that a fall cut short, and the ones to landings.
    needed: Joints,
    /// Of the needed corridors.
    pub length: u32,
}

impl<'a> Skeleton<'a> {
    pub fn new(graph: &'a Graph) -> Self {
        let (groups, numbers) = (vec![0; graph.groups.len()], vec![0; graph.links.len()]);
        Self { graph, joints: Vec::new(), numbers, groups, legs: Vec::new(), needed: 0, length: 0 }
    }

    /// Nothing if there is a loop, a marker is cut off, or there are too many joints. Ties between
    /// copies of a marker may go otherwise than by the rules.
    pub fn score(&mut self, tree: &Tree, root: Node) -> Option<u32> {
        self.trace(tree, root)?;
        let graph = self.graph;
        self.legs.clear();
        self.needed = 0;
        let (mut trapdoors, mut steps) = (0, 0);
        for (group, landings) in graph.landings.iter().enumerate() {
            if let &Some(landings) = landings {
                trapdoors |= self.groups[group];
                self.needed |= self.joints[members(self.group(landings)).next()?].way;
            }
        }
        for walker in &graph.walkers {
            let (mut sources, mut unspent) = (self.group(walker.start), trapdoors);
            for &target in &walker.targets {
                loop {
                    let (from, to) = self.nearest(sources, self.group(target))?;
                    self.needed |= self.joints[from].way | self.joints[to].way;
                    let end = self.first_between(from, to, unspent).unwrap_or(to);
                    steps += self.distance(from, end);
                    self.legs.push(self.joints[from].way ^ self.joints[end].way);
                    let group = graph.group_of[self.joints[end].node as usize];
                    let Some(landings) = graph.landings[usize::from(group)] else {
                        sources = 1 << end;
                        break;
                    };
                    (sources, unspent) = (self.group(landings), unspent & !self.group(group));
                }
            }
        }
        self.length = members(self.needed & !1).map(|joint| self.corridor_length(joint)).sum();
        Some(steps)
    }

    /// Each node of the tree that was last scored, with how often it is walked, if it is needed.
    pub fn weigh(&self, tree: &Tree, mut note: impl FnMut(Node, Option<u32>)) {
        for (number, joint) in self.joints.iter().enumerate().skip(1) {
            let walks = self.legs.iter().map(|leg| (leg >> number) as u32 & 1).sum();
            let weight = (self.needed >> number & 1 == 1).then_some(walks);
            let (mut node, mut next) = (joint.node, joint.before);
            for _ in 0..self.corridor_length(number) {
                note(node, weight);
                (node, next) = (next, tree.onward(next, node));
            }
        }
    }

    fn trace(&mut self, tree: &Tree, root: Node) -> Option<()> {
        self.joints.clear();
        self.groups.fill(0);
        self.joints.push(Joint { node: root, before: 0, depth: 0, way: 1 });
        let mut number = 0;
        while let Some(&joint) = self.joints.get(number) {
            self.groups[usize::from(self.graph.group_of[joint.node as usize])] |= 1 << number;
            for mut node in tree.neighbours(joint.node).filter(|&node| node != joint.before) {
                let (mut before, mut depth) = (joint.node, joint.depth + 1);
                while tree.ways(node) == 2 {
                    (before, node, depth) = (node, tree.onward(node, before), depth + 1);
                }
                let last_time = replace(&mut self.numbers[node as usize], self.joints.len() as u8);
                let is_loop =
                    self.joints.get(usize::from(last_time)).is_some_and(|it| it.node == node);
                if is_loop || node == root || self.joints.len() == MOST_JOINTS {
                    return None;
                }
                let way = joint.way | 1 << self.joints.len();
                self.joints.push(Joint { node, before, depth, way });
            }
            number += 1;
        }
        Some(())
    }

    #[inline]
    fn group(&self, group: Group) -> Joints {
        self.groups[usize::from(group)]
    }

    #[inline]
    fn corridor_length(&self, joint: usize) -> u32 {
        let Joint { depth, way, .. } = self.joints[joint];
        depth - self.joints[(way ^ 1 << joint).ilog2() as usize].depth
    }

    /// Where their ways to the root meet.
    #[inline]
    fn fork(&self, one: usize, other: usize) -> usize {
        (self.joints[one].way & self.joints[other].way).ilog2() as usize
    }

    #[inline]
    fn distance(&self, from: usize, to: usize) -> u32 {
        self.joints[from].depth + self.joints[to].depth - 2 * self.joints[self.fork(from, to)].depth
    }

    #[inline]
    fn nearest(&self, sources: Joints, targets: Joints) -> Option<(usize, usize)> {
        let pairs = members(sources).flat_map(|from| members(targets).map(move |to| (from, to)));
        pairs.min_by_key(|&(from, to)| self.distance(from, to))
    }

    #[inline]
    fn first_between(&self, from: usize, to: usize, among: Joints) -> Option<usize> {
        let (up, down) = (self.joints[from].way, self.joints[to].way);
        let climbed = (up & !down | 1 << self.fork(from, to)) & among;
        climbed
            .checked_ilog2()
            .map(|joint| joint as usize)
            .or_else(|| members(down & !up & among).next())
    }
}

#[inline]
fn members(mut joints: Joints) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let first = (joints != 0).then(|| joints.trailing_zeros() as usize);
        joints &= joints.wrapping_sub(1);
        first
    })
}
