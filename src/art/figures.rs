//! Where each character stands, and in what pose.

use std::collections::HashMap;

use bevy::math::Vec2;

use super::{
    Drawing, Mark, Pose, Stance, pastimes,
    stage::{Depth, HEADROOM, Staged, body, centre_of, load, row_of},
};
use crate::sim::{Resident, SimView};

/// How long it takes to slip from beside a piece to its seat or its front.
const SETTLING_TICKS: f32 = 8.0;

/// The middle of the ground that someone covers, `lead` of a tick past the simulation.
pub fn footing(resident: Resident, lead: f32) -> Vec2 {
    let from = centre_of(resident.tile);
    if let Some(spot) = resident.pastime().and_then(|pastime| pastime.spot) {
        let settled = (resident.pastime_ticks() as f32 + lead) / SETTLING_TICKS;
        return from.lerp(pastimes::place_for(resident, spot).0, settled.min(1.0));
    }
    resident.walker().step.map_or(from, |step| from.lerp(centre_of(step.to), step.progress(lead)))
}

fn pose(resident: Resident) -> Pose {
    let walker = resident.walker();
    // A step is half of the four-frame cycle.
    let first_frame = (walker.steps % 2 * 2) as u8;
    let stance = match walker.step {
        Some(step) => Stance::Walk(first_frame + u8::from(step.elapsed * 2 >= step.ticks)),
        None if resident.is_handling() => Stance::Reach,
        None if resident.is_between_steps() => Stance::Walk(first_frame),
        None => Stance::Stand,
    };
    Pose::new(walker.facing, stance)
}

/// A character's shadow, body and load, in that order, and then any sign of a pastime.
pub fn figure(sim: SimView, resident: Resident, footing: Vec2) -> Vec<Staged> {
    if let Some(pastime) = resident.pastime() {
        return pastimes::figure(sim, resident, pastime, footing);
    }
    let pose = pose(resident);
    let row = row_of(footing);
    let mut parts = body(resident, pose, footing).to_vec();
    parts.extend(load(sim, resident.carrying().iter().copied(), pose.facing, footing, row));
    if resident.is_captive() {
        let cage = Drawing::Mark(Mark::Cage);
        parts.push(Staged::new(cage, footing - Vec2::Y * HEADROOM, Depth::Upright(row + 0.05)));
    }
    parts
}

/// Everyone's footing. Those on one spot are fanned out, so that each can be seen.
pub fn crowd<'w>(
    residents: impl Iterator<Item = Resident<'w>>,
    lead: f32,
) -> impl Iterator<Item = (Resident<'w>, Vec2)> {
    const FAN: [Vec2; 5] = [
        Vec2::ZERO,
        Vec2::new(-20.0, 4.0),
        Vec2::new(20.0, 4.0),
        Vec2::new(-10.0, -8.0),
        Vec2::new(10.0, -8.0),
    ];
    let mut standing = HashMap::<_, usize>::new();
    residents.map(move |resident| {
        let footing = footing(resident, lead);
        // Someone walking past does not nudge those who stand, but two in step walk abreast.
        let is_walking = resident.walker().step.is_some() || resident.is_between_steps();
        let before = standing
            .entry((resident.tile.floor, footing.as_ivec2(), is_walking))
            .and_modify(|count| *count += 1)
            .or_default();
        (resident, footing + FAN[*before % FAN.len()])
    })
}
