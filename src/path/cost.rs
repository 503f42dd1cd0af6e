//! What an ordinary route has least of: steps, and then diagonals.

use crate::grid::Direction;

/// Steps in the high half and diagonals in the low, so that one comparison ranks routes.
pub type Cost = u64;

pub const UNSEEN: Cost = Cost::MAX;
pub const STEP: Cost = 1 << 32;
pub const DIAGONAL: Cost = 1 << 4;
/// The bits that a cost leaves free, where a search notes the direction in which it arrived.
pub const ARRIVAL: Cost = DIAGONAL - 1;

#[inline]
pub fn of_step(direction: Direction) -> Cost {
    STEP + DIAGONAL * Cost::from(direction.is_diagonal())
}

#[inline]
pub fn steps(cost: Cost) -> u32 {
    (cost / STEP) as u32
}
