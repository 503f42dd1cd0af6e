//! Chance that is the same on every machine and in every release.

use std::ops::RangeInclusive;

use rand::{Rng, SeedableRng, rngs::Xoshiro256PlusPlus};

/// `rand` promises this generator's stream, but may change how it draws ranges and choices from it.
pub struct Dice(Xoshiro256PlusPlus);

impl Dice {
    pub fn new(seed: u64) -> Self {
        Self(Xoshiro256PlusPlus::seed_from_u64(seed))
    }

    pub fn roll(&mut self, range: RangeInclusive<i32>) -> i32 {
        let faces = u64::from(range.end().abs_diff(*range.start())) + 1;
        range.start() + (self.0.next_u64() % faces) as i32
    }

    pub fn one_in(&mut self, odds: i32) -> bool {
        self.roll(1..=odds) == 1
    }

    pub fn pick<T: Copy>(&mut self, choices: &[T]) -> Option<T> {
        self.index(choices.len()).map(|index| choices[index])
    }

    pub fn take<T>(&mut self, choices: &mut Vec<T>) -> Option<T> {
        self.index(choices.len()).map(|index| choices.remove(index))
    }

    fn index(&mut self, count: usize) -> Option<usize> {
        self.0.next_u64().checked_rem(count as u64).map(|index| index as usize)
    }
}
