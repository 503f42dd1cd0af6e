//! What the searches that count boosts are asked.

use super::{Boosts, Gait};
use crate::grid::{Grid, Tile};

/// A walk to be made.
#[derive(Clone, Copy)]
pub struct Trip<'a> {
    pub grid: &'a Grid,
    pub boosts: &'a Boosts,
    pub start: Tile,
    pub gait: Gait,
    pub goals: &'a [Tile],
}
