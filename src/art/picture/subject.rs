//! What a picture is of.

use crate::{
    art::Ramp,
    grid::Tile,
    path::{Route, Scent},
    sim::SimView,
};

#[derive(Clone, Copy)]
pub struct Picture<'a> {
    pub sim: SimView<'a>,
    pub route: Option<&'a Route>,
    /// Spread over the state's grid.
    pub scent: Option<(&'a Scent, Ramp)>,
}

/// What the scent makes of a tile.
pub(super) enum Tint {
    Reached { steps: u32, colour: [u8; 3] },
    Unreachable,
}

impl<'a> Picture<'a> {
    /// The room alone.
    pub fn of(sim: SimView<'a>) -> Self {
        Self { sim, route: None, scent: None }
    }

    pub(super) fn tint(self, tile: Tile) -> Option<Tint> {
        let (grid, (scent, ramp)) = (self.sim.grid(), self.scent?);
        match scent.steps(grid, tile) {
            Some(steps) => {
                let colour = ramp.colour(steps as f32 / scent.farthest().max(1) as f32);
                Some(Tint::Reached { steps, colour })
            }
            None => grid.is_walkable(tile).then_some(Tint::Unreachable),
        }
    }
}
