//! Where people walk and how each day went, so that the player can see what a change did.

use std::collections::BTreeMap;

use bevy::ecs::prelude::*;

use super::{
    day_summary::DaySummary, events::HouseEvent, ladder::GoalLadder, milestones::Measure,
    purse::thanks_for, wishes::Wishes,
};
use crate::{
    grid::Tile,
    sim::{Character, DAY_TICKS, Resized, SimEvent, SimView, Walker},
};

const DAYS_KEPT: usize = 7;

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

pub fn end_day(world: &mut World) {
    if !SimView::of(world).age().is_multiple_of(DAY_TICKS) {
        return;
    }
    let mut stats = world.resource_mut::<DayStats>();
    let tomorrow = DaySummary { day: stats.today.day + 1, ..DaySummary::default() };
    let summary = std::mem::replace(&mut stats.today, tomorrow);
    stats.past.push(summary);
    if stats.past.len() > DAYS_KEPT {
        stats.past.remove(0);
    }
    // Old paths fade, so that the overlay soon shows what a new layout does.
    stats.traffic.retain(|_, count| {
        *count /= 2;
        *count > 0
    });
    world.resource_mut::<GoalLadder>().count(Measure::Days);
    let thanks = thanks_for(SimView::of(world), summary);
    world.resource_mut::<Wishes>().earn(thanks.unwrap_or(0));
    world.write_message(SimEvent::from(HouseEvent::DayEnded(summary)));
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
