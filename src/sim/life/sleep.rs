//! When residents sleep.

use super::calendar::TimeOfDay;
use crate::{
    catalogue::Need,
    sim::world::{Character, Life, Resident, SimView},
};

/// No longer than a sleep takes, so that nobody goes to bed twice in a night.
const NAP_HOURS: u32 = 2;
/// Where moods count, they sleep until this hour, but for no fewer and no more than these.
const RISING_HOUR: u32 = 7;
const SHORTEST_NIGHT: u32 = 4;
const LONGEST_NIGHT: u32 = 8;

impl Life {
    pub fn is_bedtime_for(self, character: &Character) -> bool {
        let until_morning = (RISING_HOUR + 24 - character.bedtime()) % 24;
        let hours = if self.has_moods {
            until_morning.clamp(SHORTEST_NIGHT, LONGEST_NIGHT)
        } else {
            NAP_HOURS
        };
        TimeOfDay::at(self.age).hours_since(character.bedtime()) < hours
    }
}

impl Resident<'_> {
    pub fn is_past_bedtime(self) -> bool {
        self.sim.resource::<Life>().is_bedtime_for(self.character())
    }

    /// A seat will not do. With no bed to be had, they doze off where they are.
    pub fn must_sleep(self) -> bool {
        self.sim.has_moods() && (self.is_past_bedtime() || self.need(Need::Rest) == 0)
    }

    pub fn is_asleep(self) -> bool {
        self.orders().are_to_sleep()
    }
}

impl SimView<'_> {
    /// Nothing will happen until someone's night is over.
    pub fn is_dead_of_night(self) -> bool {
        let is_sound_asleep = |who: Resident| who.is_asleep() && who.must_sleep();
        self.residents().len() > 0 && self.residents().all(is_sound_asleep)
    }
}
