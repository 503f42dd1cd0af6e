//! A priority queue that never compares, for a search whose estimates never fall.

use std::mem;

use crate::path::cost::{self, Cost};

const NONE: u32 = u32::MAX;

/// Gives back the numbers put into it, by least cost. Ties go by the order of the calls alone.
///
/// They wait in a list for each high half of a cost. When its turn comes, that is dealt out into
/// a list for each low half.
#[derive(Default)]
pub struct Frontier {
    /// The high half that has been dealt out.
    steps: u32,
    later: Lists,
    dealt: Lists,
    entries: Vec<Entry>,
}

#[derive(Clone, Copy)]
struct Entry {
    number: u32,
    low_half: u32,
    /// The place of the next in its list.
    next: u32,
}

impl Frontier {
    pub fn clear(&mut self) {
        self.steps = 0;
        self.later.clear();
        self.dealt.clear();
        self.entries.clear();
    }

    /// `cost` is no less than that of the last one popped.
    #[inline]
    pub fn push(&mut self, cost: Cost, number: u32) {
        let (steps, low_half, place) = (cost::steps(cost), cost as u32, self.entries.len() as u32);
        let next = match steps == self.steps {
            true => self.dealt.put_first(low_half, place),
            false => self.later.put_first(steps, place),
        };
        self.entries.push(Entry { number, low_half, next });
    }

    #[inline]
    pub fn pop(&mut self) -> Option<u32> {
        if self.dealt.count == 0 {
            self.steps = self.later.lowest()?;
            let mut place = self.later.behead(self.steps, |_| NONE);
            while let Some(entry) = self.entries.get_mut(place as usize) {
                place = mem::replace(&mut entry.next, self.dealt.put_first(entry.low_half, place));
            }
        }
        let lowest = self.dealt.lowest()?;
        let place = self.dealt.behead(lowest, |head| self.entries[head as usize].next);
        Some(self.entries[place as usize].number)
    }
}

/// The heads of numbered lists, with a bit for each that is not empty.
#[derive(Default)]
struct Lists {
    heads: Vec<u32>,
    filled: Vec<u64>,
    /// Of the bits that are set.
    count: usize,
    /// No bit is set in the words before this one.
    first_word: usize,
}

impl Lists {
    fn clear(&mut self) {
        while let Some(list) = self.lowest() {
            self.behead(list, |_| NONE);
        }
    }

    /// Gives the head that the list had.
    #[inline]
    fn put_first(&mut self, list: u32, head: u32) -> u32 {
        let word = list as usize / 64;
        if word >= self.filled.len() {
            self.filled.resize(word + 1, 0);
            self.heads.resize((word + 1) * 64, NONE);
        }
        self.first_word = if self.count == 0 { word } else { self.first_word.min(word) };
        self.filled[word] |= 1 << (list % 64);
        let old = mem::replace(&mut self.heads[list as usize], head);
        self.count += usize::from(old == NONE);
        old
    }

    /// The first list that is not empty.
    #[inline]
    fn lowest(&mut self) -> Option<u32> {
        if self.count == 0 {
            return None;
        }
        while self.filled[self.first_word] == 0 {
            self.first_word += 1;
        }
        Some(self.first_word as u32 * 64 + self.filled[self.first_word].trailing_zeros())
    }

    /// Gives the head of a list that has one, and leaves `rest` of it.
    #[inline]
    fn behead(&mut self, list: u32, rest: impl FnOnce(u32) -> u32) -> u32 {
        let head = self.heads[list as usize];
        let rest = rest(head);
        self.heads[list as usize] = rest;
        self.filled[list as usize / 64] ^= u64::from(rest == NONE) << (list % 64);
        self.count -= usize::from(rest == NONE);
        head
    }
}
