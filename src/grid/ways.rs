//! A set of the eight directions across a floor, in one byte.

use std::ops::{BitAnd, BitOr, Not};

use super::Direction;

/// Yields its directions in tie order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Ways(pub u8);

impl Ways {
    pub const NONE: Self = Self(0);
    pub const STRAIGHT: Self = Self(0x0f);

    #[inline]
    pub fn has(self, direction: Direction) -> bool {
        self.0 >> direction as u8 & 1 != 0
    }

    #[inline]
    pub fn toggled(self, direction: Direction) -> Self {
        Self(self.0 ^ 1 << direction as u8)
    }

    /// The diagonals that have a member on both sides.
    #[inline]
    pub fn flanked(self) -> Self {
        // Each diagonal comes four bits after the side that is anticlockwise of it.
        let sides = self.0 & Self::STRAIGHT.0;
        Self((sides & (sides >> 1 | sides << 3)) << 4)
    }
}

impl Iterator for Ways {
    type Item = Direction;

    #[inline]
    fn next(&mut self) -> Option<Direction> {
        let first = *Direction::ALL.get(self.0.trailing_zeros() as usize)?;
        self.0 &= self.0 - 1;
        Some(first)
    }
}

impl FromIterator<Direction> for Ways {
    fn from_iter<I: IntoIterator<Item = Direction>>(directions: I) -> Self {
        Self(directions.into_iter().fold(0, |bits, direction| bits | 1 << direction as u8))
    }
}

impl BitAnd for Ways {
    type Output = Self;

    #[inline]
    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl BitOr for Ways {
    type Output = Self;

    #[inline]
    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl Not for Ways {
    type Output = Self;

    #[inline]
    fn not(self) -> Self {
        Self(!self.0)
    }
}
