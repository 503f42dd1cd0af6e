//! Time, which the simulation counts in whole ticks.

use bevy::ecs::prelude::*;

pub const TICKS_PER_SECOND: u32 = 60;
pub const SECOND: u64 = TICKS_PER_SECOND as u64;

/// The number of ticks that have run.
#[derive(Resource, Default)]
pub struct Clock(pub u64);

/// Only for showing.
pub fn seconds(ticks: u64) -> f64 {
    ticks as f64 / f64::from(TICKS_PER_SECOND)
}

pub fn advance_clock(mut clock: ResMut<Clock>) {
    clock.0 += 1;
}
