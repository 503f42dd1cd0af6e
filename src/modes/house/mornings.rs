//! The end of one day and the start of the next.

use bevy::ecs::prelude::*;

use super::{
    day_stats::DayStats, day_summary::DaySummary, events::HouseEvent, ladder::GoalLadder,
    milestones::Measure, purse::thanks_for, wishes::Wishes,
};
use crate::sim::{DAY_TICKS, SimEvent, SimView};

const DAYS_KEPT: usize = 7;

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
