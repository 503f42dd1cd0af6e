//! Where a frame's time goes.

use std::time::Duration;

use bevy::{prelude::*, time::common_conditions::paused};

use crate::platform::clock::Instant;

pub fn plugin(app: &mut App) {
    app.init_resource::<FrameTimes>().add_systems(
        RunFixedMainLoop,
        (
            start.in_set(RunFixedMainLoopSystems::BeforeFixedMainLoop),
            stop.run_if(not(paused)).in_set(RunFixedMainLoopSystems::AfterFixedMainLoop),
        ),
    );
}

const LAP: Duration = Duration::from_secs(1);

#[derive(Resource, Default)]
pub struct FrameTimes {
    /// The mean frame of the last lap.
    pub mean: Split,
    sum: Split,
    frames: u32,
    ticks_began: Option<Instant>,
}

#[derive(Clone, Copy, Default)]
pub struct Split {
    pub frame: Duration,
    pub simulation: Duration,
}

impl Split {
    /// All the rest, including any wait for the display.
    pub fn drawing(self) -> Duration {
        self.frame.saturating_sub(self.simulation)
    }
}

fn start(mut times: ResMut<FrameTimes>) {
    times.ticks_began = Some(Instant::now());
}

fn stop(time: Res<Time<Real>>, times: ResMut<FrameTimes>) {
    let FrameTimes { mean, sum, frames, ticks_began } = times.into_inner();
    sum.simulation += ticks_began.map_or(Duration::ZERO, |began| began.elapsed());
    sum.frame += time.delta();
    *frames += 1;
    if sum.frame >= LAP {
        *mean = Split { frame: sum.frame / *frames, simulation: sum.simulation / *frames };
        (*sum, *frames) = default();
    }
}
