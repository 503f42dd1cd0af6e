//! Day and night.

use bevy::ecs::prelude::*;

use crate::sim::world::{Life, SECOND, SimView};

pub const DAY_TICKS: u64 = 6 * 60 * SECOND;
const DAY_MINUTES: u64 = 24 * 60;
/// The game begins at this hour, and so does each day's count.
const MORNING: u64 = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TimeOfDay {
    /// Counted from 1.
    pub day: u64,
    pub hour: u32,
    pub minute: u32,
}

impl TimeOfDay {
    pub(super) fn at(age: u64) -> Self {
        let minutes = (age % DAY_TICKS * DAY_MINUTES / DAY_TICKS + MORNING * 60) % DAY_MINUTES;
        Self { day: age / DAY_TICKS + 1, hour: minutes as u32 / 60, minute: minutes as u32 % 60 }
    }

    /// From 0 at night to 100 by day. Dawn is from 4 to 7, and dusk from 19 to 22.
    pub fn daylight(self) -> u32 {
        let minutes = self.hour * 60 + self.minute;
        let from_dark = minutes.saturating_sub(4 * 60).min((22 * 60u32).saturating_sub(minutes));
        (from_dark * 100 / (3 * 60)).min(100)
    }

    /// The day as a clock would count it, from midnight.
    pub fn date(self) -> u64 {
        self.day + u64::from(u64::from(self.hour) < MORNING)
    }

    pub fn hours_since(self, hour: u32) -> u32 {
        (self.hour + 24 - hour) % 24
    }
}

pub fn grow_older(mut life: ResMut<Life>) {
    life.age += 1;
}

impl SimView<'_> {
    /// It stays morning in a house that is not alive.
    pub fn time_of_day(self) -> TimeOfDay {
        TimeOfDay::at(self.age())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_day_runs_from_morning_through_dusk_and_dark_to_morning() {
        let after = |hours: u64| {
            let time = TimeOfDay::at(hours * DAY_TICKS / 24);
            format!("{} {:02}:{:02} {}", time.day, time.hour, time.minute, time.daylight())
        };
        assert_eq!(
            [0, 12, 16, 21, 24].map(after),
            ["1 08:00 100", "1 20:00 66", "1 00:00 0", "1 05:00 33", "2 08:00 100"]
        );
    }
}
