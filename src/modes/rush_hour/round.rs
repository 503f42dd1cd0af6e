//! One game: the crowd that grows at the doors, the bells, and the end.

use std::collections::BTreeSet;

use bevy::ecs::prelude::*;
use serde::{Deserialize, Serialize};

use super::{reward::Reward, students::MINUTE, terms::Terms};
use crate::{
    grid::{Flags, Grid, Tile},
    sim::{SECOND, SimView},
};

pub const BELL: u64 = 30 * SECOND;
/// With so many waiting, a door is backed up.
pub const LONG_QUEUE: u32 = 10;
/// For how long a door may be backed up.
pub const PATIENCE: u64 = 15 * SECOND;
/// What a desk takes over each student.
pub const SERVING: u64 = SECOND / 2;
/// Any number of doors up to 8 divides it, and it keeps a sum within 32 bits.
const SEED_CYCLE: usize = 840;

#[derive(Resource, Clone, Default, Serialize, Deserialize)]
pub struct Round {
    /// The ticks that it has lasted.
    pub age: u64,
    pub is_over: bool,
    /// The score.
    pub books: u32,
    /// How many have come to the doors.
    pub arrivals: u64,
    /// In the order of the layout's doors.
    pub queues: Vec<Queue>,
    /// Each with the age at which it is free again.
    pub busy_desks: Vec<(Tile, u64)>,
    /// One for each bell that has been answered.
    pub rewards: Vec<Reward>,
    /// Where the library's own bookcases stood at the start.
    pub built_in: BTreeSet<Tile>,
}

#[derive(Clone, Copy, Default, Serialize, Deserialize)]
pub struct Queue {
    pub waiting: u32,
    /// Goes up by one each tick that the door is backed up, and down by one each tick that it is not.
    pub overdue: u64,
}

impl Round {
    /// Nothing in a sandbox.
    pub fn of(sim: SimView<'_>) -> Option<&Self> {
        Terms::of(sim).map(|_| sim.resource())
    }

    /// Whether a bookcase of the player's stands there.
    pub fn is_added(&self, grid: &Grid, tile: Tile) -> bool {
        grid.flags(tile).contains(Flags::BOOKCASE) && !self.built_in.contains(&tile)
    }

    pub fn bells(&self) -> usize {
        (self.age / BELL) as usize
    }

    /// Every other student comes by it. It changes at each bell.
    pub fn busiest_door(&self, terms: &Terms) -> usize {
        (self.bells() + terms.seed as usize % SEED_CYCLE) % self.queues.len().max(1)
    }

    /// How many have come by this age, at a rate that rises evenly.
    pub fn arrivals_by(age: u64, terms: &Terms) -> u64 {
        let mean_rate = 2 * MINUTE * u64::from(terms.students) + age * u64::from(terms.growth);
        age * mean_rate / (2 * MINUTE * MINUTE)
    }

    pub fn pass_tick(&mut self, terms: &Terms, doors: usize) {
        self.age += 1;
        self.queues.resize(doors, Queue::default());
        self.busy_desks.retain(|&(_, free)| free > self.age);
        for student in self.arrivals..Self::arrivals_by(self.age, terms) {
            let door = if student % 2 == 0 {
                self.busiest_door(terms)
            } else {
                (student / 2) as usize % doors
            };
            self.queues[door].waiting += 1;
            self.arrivals += 1;
        }
        for Queue { waiting, overdue } in &mut self.queues {
            *overdue =
                if *waiting >= LONG_QUEUE { *overdue + 1 } else { overdue.saturating_sub(1) };
            self.is_over |= *overdue >= PATIENCE;
        }
    }

    /// Says whether one of these desks was free to take the book.
    pub fn serve(&mut self, mut desks: impl Iterator<Item = Tile>) -> bool {
        let free = desks.find(|&desk| self.busy_desks.iter().all(|&(busy, _)| busy != desk));
        self.busy_desks.extend(free.map(|desk| (desk, self.age + SERVING)));
        self.books += u32::from(free.is_some());
        free.is_some()
    }
}
