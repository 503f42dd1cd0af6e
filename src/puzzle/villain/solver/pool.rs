//! The best unlike layouts so far, and the runs that are bred from them.

use std::cmp::Reverse;

use super::{
    anneal::{Candidate, Run},
    course::{Course, Node},
    dice::Dice,
};
use crate::grid::Direction;

const SIZE: usize = 12;
/// Two layouts that share this many tenths of their bookcases are one idea, and the worse goes.
const ALIKE_TENTHS: usize = 6;

pub struct Pool<'a> {
    course: &'a Course,
    /// The best first.
    members: Vec<Candidate>,
    dice: Dice,
}

impl<'a> Pool<'a> {
    pub fn new(course: &'a Course, seed: u64) -> Self {
        Self { course, members: Vec::new(), dice: Dice::new(seed) }
    }

    pub fn admit(&mut self, mut entrants: Vec<Candidate>) {
        entrants.append(&mut self.members);
        entrants.sort_by_key(|entrant| Reverse(entrant.score));
        for entrant in entrants.into_iter().filter(|entrant| !entrant.walls.is_empty()) {
            if self.members.len() < SIZE && !self.members.iter().any(|it| are_alike(it, &entrant)) {
                self.members.push(entrant);
            }
        }
    }

    pub fn plan(&mut self, tries: u64) -> Run {
        let (start, heat, most_loan) = match self.dice.below(10) {
            kind if kind < 4 || self.members.is_empty() => (Vec::new(), 0.7, 0.8),
            4 | 5 => (self.crossed(), 0.3, 0.4),
            6 | 7 => (self.partly_cleared(), 0.3, 0.4),
            _ => (self.parent(), 0.1 + 0.6 * self.dice.share(), 0.4),
        };
        Run { start, heat, loan: most_loan * self.dice.share(), tries, dice: self.dice.fork() }
    }

    /// The better of two.
    fn parent(&mut self) -> Vec<Node> {
        let count = self.members.len();
        self.members[self.dice.below(count).min(self.dice.below(count))].walls.clone()
    }

    /// One parent's bookcases on one side of a line, and another's on the other.
    fn crossed(&mut self) -> Vec<Node> {
        let (course, mut walls) = (self.course, self.parent());
        let through = course.tile(course.floor[self.dice.below(course.floor.len())]);
        let (dx, dy) = Direction::ALL[self.dice.below(Direction::ALL.len())].offset();
        let is_beyond = |&node: &Node| {
            let tile = course.tile(node);
            (tile.x - through.x) * dx + (tile.y - through.y) * dy > 0
        };
        walls.retain(is_beyond);
        let mut others = self.members[self.dice.below(self.members.len())].walls.clone();
        others.retain(|node| !is_beyond(node));
        while !others.is_empty() {
            walls.push(others.swap_remove(self.dice.below(others.len())));
        }
        walls
    }

    /// A parent without the bookcases round one of them.
    fn partly_cleared(&mut self) -> Vec<Node> {
        let (course, mut walls) = (self.course, self.parent());
        let middle = course.tile(walls[self.dice.below(walls.len())]);
        walls.sort_by_key(|&node| {
            let tile = course.tile(node);
            Reverse((tile.x - middle.x).pow(2) + (tile.y - middle.y).pow(2))
        });
        walls.truncate((walls.len() as f64 * (0.4 + 0.4 * self.dice.share())) as usize);
        walls
    }
}

fn are_alike(one: &Candidate, other: &Candidate) -> bool {
    let shared = one.walls.iter().filter(|wall| other.walls.binary_search(wall).is_ok()).count();
    shared * 10 >= ALIKE_TENTHS * one.walls.len().max(other.walls.len())
}
