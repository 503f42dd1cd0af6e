//! Needs running down.

use bevy::ecs::prelude::*;

use crate::{
    catalogue::Need,
    sim::world::{BEAT, Character, Life, Needs, Orders, POINT, Resident, SECOND},
};

const BEATS_A_MINUTE: u32 = (60 * SECOND / BEAT) as u32;
/// So that a whole night's sleep starves nobody.
const SLOWER_ASLEEP: u32 = 4;

fn loss_a_beat(need: Need, character: &Character) -> u32 {
    let points_a_minute = match need {
        Need::Food | Need::Fun => 14,
        Need::Drink => 15,
        Need::Rest => 10,
        Need::Reading | Need::Company => 12,
    };
    let percent = match need {
        _ if need == character.keen_on() => 150,
        _ if need == character.easy_on() => 60,
        _ => 100,
    };
    points_a_minute * POINT * percent / 100 / BEATS_A_MINUTE
}

pub fn run_down_needs(life: Res<Life>, mut residents: Query<(&Character, &Orders, &mut Needs)>) {
    for (character, orders, mut needs) in &mut residents {
        let slowness = if life.has_moods && orders.are_to_sleep() { SLOWER_ASLEEP } else { 1 };
        for (level, need) in needs.levels.iter_mut().zip(Need::ALL) {
            *level = level.saturating_sub(loss_a_beat(need, character) / slowness);
        }
    }
}

impl Resident<'_> {
    /// From 0, desperate, to 100, fully met.
    pub fn need(self, need: Need) -> u32 {
        self.get::<Needs>().levels[need as usize].div_ceil(POINT)
    }

    /// From 0 to 100. Short walks, seats and decor raise it.
    pub fn comfort(self) -> u32 {
        self.get::<Needs>().comfort
    }
}
