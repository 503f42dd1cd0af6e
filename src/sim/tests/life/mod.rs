//! Life in the house, tested through order lines and what the view can read.

mod endurance;
mod free_will;
mod moods;
mod orders;
mod scale;
mod waiting;

use crate::{
    catalogue::Activity,
    sim::{
        Resident, SECOND, SimEvent, SimView, Simulation,
        tests::{common_room, give, house, outcomes, play},
    },
};

pub const MINUTE: u64 = 60 * SECOND;

/// A house with free will, furnished by the lines.
pub fn living(drawing: &str, lines: &str) -> Simulation {
    let mut simulation = house(drawing);
    give(&mut simulation, &format!("{lines}|free-will on"));
    assert!(!simulation.view().report().has_trouble());
    simulation
}

/// Runs for a while, and returns what happened.
pub fn watch(simulation: &mut Simulation, ticks: u64) -> Vec<SimEvent> {
    (0..ticks).for_each(|_| simulation.tick());
    simulation.take_events()
}

#[track_caller]
pub fn run_until(simulation: &mut Simulation, is_so: impl Fn(SimView) -> bool) {
    for _ in 0..10 * MINUTE {
        if is_so(simulation.view()) {
            return;
        }
        simulation.run_for(1);
    }
    panic!("it did not happen in ten minutes");
}

pub fn who<'w>(sim: SimView<'w>, name: &str) -> Resident<'w> {
    sim.find_resident(name).unwrap()
}

pub fn activity(resident: Resident) -> Option<Activity> {
    resident.pastime().map(|pastime| pastime.offer.activity)
}
