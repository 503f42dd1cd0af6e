//! What each resident needs, and the happiness that comes of it.

use bevy::ecs::prelude::*;
use serde::{Deserialize, Serialize};

use super::{BEAT, SECOND};
use crate::{
    catalogue::{Look, Need},
    sim::{Character, Resident, SimView, character::Position},
};

/// Needs are kept in parts of a point, so that a tick's change is a whole number.
pub const POINT: u32 = 2400;
const FULL: u32 = 100 * POINT;
const BEATS_A_MINUTE: u32 = (60 * SECOND / BEAT) as u32;

#[derive(Component, Clone, Copy, Serialize, Deserialize)]
pub struct Needs {
    /// In the order of [`Need::ALL`].
    levels: [u32; 6],
    /// From 0 to 100: how pleasant the last few pastimes were, the walk to them included.
    comfort: u32,
}

impl Default for Needs {
    fn default() -> Self {
        Self { levels: [70, 72, 85, 68, 78, 70].map(|points| points * POINT), comfort: 50 }
    }
}

impl Needs {
    pub fn fill(&mut self, need: Need, parts: u32) {
        let level = &mut self.levels[need as usize];
        *level = (*level + parts).min(FULL);
    }

    pub fn with_comfort(self, comfort: u32) -> Self {
        Self { comfort, ..self }
    }

    pub fn are_in_range(&self) -> bool {
        self.comfort <= 100 && self.levels.iter().all(|&level| level <= FULL)
    }
}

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

pub fn run_down_needs(mut residents: Query<(&Character, &mut Needs), With<Position>>) {
    for (character, mut needs) in &mut residents {
        for (level, need) in needs.levels.iter_mut().zip(Need::ALL) {
            *level = level.saturating_sub(loss_a_beat(need, character.look));
        }
    }
}

impl Resident<'_> {
    /// From 0, desperate, to 100, fully met.
    pub fn need(self, need: Need) -> u32 {
        self.part::<Needs>().levels[need as usize].div_ceil(POINT)
    }

    /// From 0 to 100. Short walks, seats and decor raise it.
    pub fn comfort(self) -> u32 {
        self.part::<Needs>().comfort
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
