//! Where people walk and how each day went, so that the player can see what a change did.

use std::collections::BTreeMap;

use bevy::ecs::prelude::*;

use super::day_summary::DaySummary;
use crate::{
    grid::Tile,
    sim::{Character, Resized, SimView, Walker},
};

#[derive(Resource, Clone)]
pub struct DayStats {
    pub today: DaySummary,
    pub past: Vec<DaySummary>,
    pub traffic: BTreeMap<Tile, u32>,
}

impl Default for DayStats {
    fn default() -> Self {
        let today = DaySummary { day: 1, ..DaySummary::default() };
        Self { today, past: Vec::new(), traffic: BTreeMap::new() }
    }
}

pub fn count_traffic(mut stats: ResMut<DayStats>, residents: Query<&Walker, With<Character>>) {
    for walker in &residents {
        stats.today.resident_ticks += 1;
        // A step is seen once, just after it begins, and all its time is booked then.
        if let Some(step) = walker.step.filter(|step| step.elapsed == 1) {
            stats.today.walking_ticks += u64::from(step.ticks);
            let count = stats.traffic.entry(step.to).or_default();
            *count = count.saturating_add(1);
        }
    }
}

pub fn note_happiness(world: &mut World) {
    let happiness = SimView::of(world).happiness();
    let today = &mut world.resource_mut::<DayStats>().today;
    today.happiness_total += u64::from(happiness);
    today.happiness_samples += 1;
}

pub fn forget_lost_tiles(resized: On<Resized>, mut stats: ResMut<DayStats>) {
    stats.traffic.retain(|&tile, _| resized.0.contains(tile));
}

/// Steps onto each tile that has had any, in reading order. The counts halve each morning.
pub fn traffic(sim: SimView) -> impl Iterator<Item = (Tile, u32)> {
    sim.resource::<DayStats>().traffic.iter().map(|(&tile, &count)| (tile, count))
}

/// The day so far.
pub fn today(sim: SimView) -> DaySummary {
    sim.resource::<DayStats>().today
}

/// The last week, oldest first.
pub fn past_days(sim: SimView<'_>) -> &[DaySummary] {
    &sim.resource::<DayStats>().past
}
