//! Chance that falls the same way on every machine.
//!
//! Only the generator's raw bits and exactly rounded arithmetic are used: `ln` differs between
//! platforms, and `rand`'s ranges between its releases.

use std::ops::RangeInclusive;

use rand::{Rng, SeedableRng, rngs::Xoshiro256PlusPlus};

/// As many as an `f32` holds exactly.
const BITS: u32 = f32::MANTISSA_DIGITS;

#[derive(Clone)]
pub struct StableRng(Xoshiro256PlusPlus);

impl StableRng {
    pub fn new(seed: u64) -> Self {
        Self(Xoshiro256PlusPlus::seed_from_u64(seed))
    }

    pub fn fork(&mut self) -> Self {
        Self::new(self.0.next_u64())
    }

    #[inline]
    pub fn below(&mut self, limit: usize) -> usize {
        (((self.0.next_u64() >> 32) * limit as u64) >> 32) as usize
    }

    #[inline]
    pub fn pick<T: Copy>(&mut self, choices: &[T]) -> Option<T> {
        choices.get(self.below(choices.len())).copied()
    }

    pub fn take<T>(&mut self, choices: &mut Vec<T>) -> Option<T> {
        let index = self.below(choices.len());
        (index < choices.len()).then(|| choices.remove(index))
    }

    pub fn roll(&mut self, range: RangeInclusive<i32>) -> i32 {
        *range.start() + self.below(range.count()) as i32
    }

    /// From 0 up to 1.
    #[inline]
    pub fn share(&mut self) -> f64 {
        f64::from(self.bits()) / f64::from(1 << BITS)
    }

    #[inline]
    pub fn chance(&mut self, share: f64) -> bool {
        self.share() < share
    }

    /// More than 1 half the time, more than 2 a quarter of the time, and so on. A float's bits,
    /// read as a whole number, are near enough its logarithm.
    #[inline]
    pub fn luck(&mut self) -> f64 {
        let log = |number: u32| f64::from((number as f32).to_bits()) / f64::from(1 << (BITS - 1));
        log(1 << BITS) - log(self.bits() + 1)
    }

    #[inline]
    fn bits(&mut self) -> u32 {
        (self.0.next_u64() >> (u64::BITS - BITS)) as u32
    }
}
