//! Needs running down, and the happiness that comes of them.

use bevy::ecs::prelude::*;

use crate::{
    catalogue::{Look, Need},
    sim::world::{BEAT, Character, Needs, POINT, Resident, SECOND, SimView},
};

const BEATS_A_MINUTE: u32 = (60 * SECOND / BEAT) as u32;

fn loss_a_beat(need: Need, look: Look) -> u32 {
    let points_a_minute = match need {
        Need::Food | Need::Fun => 14,
        Need::Drink => 15,
        Need::Rest => 10,
        Need::Reading | Need::Company => 12,
    };
    let percent = match need {
        _ if need == look.keen_on => 150,
        _ if need == look.easy_on => 60,
        _ => 100,
    };
    points_a_minute * POINT * percent / 100 / BEATS_A_MINUTE
}

pub fn run_down_needs(mut residents: Query<(&Character, &mut Needs)>) {
    for (character, mut needs) in &mut residents {
        for (level, need) in needs.levels.iter_mut().zip(Need::ALL) {
            *level = level.saturating_sub(loss_a_beat(need, character.look));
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

    /// From 0 to 100. The worst need counts extra, so that five cannot hide a sixth.
    pub fn happiness(self) -> u32 {
        let levels = Need::ALL.map(|need| self.need(need));
        let mean = levels.iter().sum::<u32>() / levels.len() as u32;
        let worst = levels.into_iter().fold(100, u32::min);
        (2 * mean + worst + 2 * self.comfort()) / 5
    }
}

impl SimView<'_> {
    /// The residents' mean, or 0 in an empty house.
    pub fn happiness(self) -> u32 {
        let total: u32 = self.residents().map(Resident::happiness).sum();
        total.checked_div(self.residents().count() as u32).unwrap_or(0)
    }
}
