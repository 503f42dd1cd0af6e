//! Where people walk and how each day went, so that the player can see what a change did.

use std::collections::BTreeMap;

use bevy::ecs::prelude::*;
use serde::{Deserialize, Serialize};

use super::{Household, Ladder, Mind, calendar::DAY_TICKS};
use crate::{
    catalogue::Measure,
    grid::Tile,
    sim::{SimEvent, SimView, character::Position, orders::Orders, pairs, walking::Walker},
};

const DAYS_KEPT: usize = 7;

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct DaySummary {
    /// Counted from 1.
    pub day: u64,
    pub wishes_met: u64,
    pub wishes_missed: u64,
    /// Both summed over the residents.
    pub walking_ticks: u64,
    resident_ticks: u64,
    happiness_total: u64,
    happiness_samples: u64,
}

impl DaySummary {
    /// The share of their time, which stays comparable as the household grows.
    pub fn walking_percent(self) -> u64 {
        self.walking_ticks.saturating_mul(100).checked_div(self.resident_ticks).unwrap_or(0)
    }

    /// The day's mean, from 0 to 100.
    pub fn happiness(self) -> u64 {
        self.happiness_total.checked_div(self.happiness_samples).unwrap_or(0)
    }

    pub(in crate::sim) fn counters(self) -> [u64; 7] {
        [
            self.day,
            self.wishes_met,
            self.wishes_missed,
            self.walking_ticks,
            self.resident_ticks,
            self.happiness_total,
            self.happiness_samples,
        ]
    }
}

#[derive(Resource, Clone, Serialize, Deserialize)]
pub struct Diary {
    pub today: DaySummary,
    past: Vec<DaySummary>,
    #[serde(with = "pairs")]
    pub traffic: BTreeMap<Tile, u32>,
}

impl Default for Diary {
    fn default() -> Self {
        let today = DaySummary { day: 1, ..DaySummary::default() };
        Self { today, past: Vec::new(), traffic: BTreeMap::new() }
    }
}

pub fn count_traffic(
    mut diary: ResMut<Diary>,
    mut residents: Query<(&Walker, &Orders, &mut Mind), With<Position>>,
) {
    for (walker, orders, mut mind) in &mut residents {
        diary.today.resident_ticks += 1;
        // A step is seen once, just after it begins, and all its time is booked then.
        if let Some(step) = walker.step.filter(|step| step.elapsed == 1) {
            diary.today.walking_ticks += u64::from(step.ticks);
            let count = diary.traffic.entry(step.to).or_default();
            *count = count.saturating_add(1);
            mind.trek = mind.trek.saturating_add(orders.are_own().into());
        }
    }
}

pub fn note_happiness(world: &mut World) {
    let happiness = SimView::of(world).happiness();
    let today = &mut world.resource_mut::<Diary>().today;
    today.happiness_total += u64::from(happiness);
    today.happiness_samples += 1;
}

pub fn end_day(
    house: Res<Household>,
    mut diary: ResMut<Diary>,
    mut ladder: ResMut<Ladder>,
    mut events: MessageWriter<SimEvent>,
) {
    if !house.age.is_multiple_of(DAY_TICKS) {
        return;
    }
    let tomorrow = DaySummary { day: diary.today.day + 1, ..DaySummary::default() };
    let summary = std::mem::replace(&mut diary.today, tomorrow);
    diary.past.push(summary);
    if diary.past.len() > DAYS_KEPT {
        diary.past.remove(0);
    }
    // Old paths fade, so that the overlay soon shows what a new layout does.
    diary.traffic.retain(|_, count| {
        *count /= 2;
        *count > 0
    });
    ladder.count(Measure::Days);
    events.write(SimEvent::DayEnded(summary));
}

impl<'w> SimView<'w> {
    /// Steps onto each tile that has had any, in reading order. The counts halve each morning.
    pub fn traffic(self) -> impl Iterator<Item = (Tile, u32)> {
        self.resource::<Diary>().traffic.iter().map(|(&tile, &count)| (tile, count))
    }

    /// The day so far.
    pub fn today(self) -> DaySummary {
        self.resource::<Diary>().today
    }

    /// The last week, oldest first.
    pub fn past_days(self) -> &'w [DaySummary] {
        &self.resource::<Diary>().past
    }
}
