//! When the simulation cannot keep up, time slows down and the frames keep coming.
//!
//! Otherwise each late frame would owe more ticks than the last. Only a real window has this, since
//! it goes by the real clock.

use std::time::Duration;

use bevy::prelude::*;

use crate::platform::clock::Deadline;

pub fn plugin(app: &mut App) {
    app.insert_resource(TickTime(Deadline::after(MOST_A_FRAME)))
        .add_systems(RunFixedMainLoop, begin.in_set(RunFixedMainLoopSystems::BeforeFixedMainLoop))
        .add_systems(FixedLast, drop_late_ticks);
}

const MOST_A_FRAME: Duration = Duration::from_millis(40);

#[derive(Resource)]
struct TickTime(Deadline);

fn begin(mut time: ResMut<TickTime>) {
    time.0 = Deadline::after(MOST_A_FRAME);
}

fn drop_late_ticks(time: Res<TickTime>, mut fixed: ResMut<Time<Fixed>>) {
    if time.0.has_passed() {
        fixed.discard_overstep(Duration::MAX);
    }
}
