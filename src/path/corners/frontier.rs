//! A priority queue for a search whose estimates never fall.

use crate::path::cost::{self, Cost};

const NONE: u32 = u32::MAX;

/// Gives back the numbers put into it, by least cost and then by highest number.
///
/// They wait unsorted in a list for each count of steps, and only the lowest list is ever sorted.
#[derive(Default)]
pub struct Frontier {
    steps: usize,
    /// Those that have `steps` steps, the next to go last.
    lowest: Vec<Key>,
    /// For each count of steps, where in `waiting` its list begins.
    heads: Vec<u32>,
    /// Each with the next of its list.
    waiting: Vec<(Key, u32)>,
}

/// The rest of the cost, reversed, above the number.
type Key = u64;

impl Frontier {
    pub fn clear(&mut self) {
        self.steps = 0;
        self.lowest.clear();
        self.heads.clear();
        self.waiting.clear();
    }

    /// `cost` is no less than that of the last one popped.
    #[inline]
    pub fn push(&mut self, cost: Cost, number: u32) {
        let (steps, key) = (cost::steps(cost) as usize, !cost << 32 | Key::from(number));
        if steps == self.steps {
            let place = self.lowest.iter().rposition(|&other| other < key);
            self.lowest.insert(place.map_or(0, |place| place + 1), key);
        } else {
            if steps >= self.heads.len() {
                self.heads.resize(steps + 1, NONE);
            }
            self.waiting.push((key, self.heads[steps]));
            self.heads[steps] = self.waiting.len() as u32 - 1;
        }
    }

    #[inline]
    pub fn pop(&mut self) -> Option<u32> {
        if self.lowest.is_empty() {
            let later = self.heads.get(self.steps + 1..)?;
            self.steps += 1 + later.iter().position(|&head| head != NONE)?;
            let mut place = self.heads[self.steps];
            while let Some(&(key, next)) = self.waiting.get(place as usize) {
                self.lowest.push(key);
                place = next;
            }
            self.lowest.sort_unstable();
        }
        self.lowest.pop().map(|key| key as u32)
    }
}
