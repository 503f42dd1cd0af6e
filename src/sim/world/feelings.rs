//! What a resident remembers, whom they like, and how long they have been miserable.

use std::collections::BTreeMap;

use bevy::ecs::prelude::*;
use serde::{Deserialize, Serialize};

use super::{clock::SECOND, ids::CharacterId};

pub const CLOSEST: u32 = 100;
/// Past this many, the least of them is forgotten.
const MOST_ACQUAINTANCES: usize = 12;

#[derive(Component, Clone, Debug, Default, PartialEq)]
pub struct Feelings {
    /// Each with the age of the house at which it fades.
    pub memories: BTreeMap<Memory, u64>,
    /// From 0 to [`CLOSEST`].
    pub friendships: BTreeMap<CharacterId, u32>,
    /// Of the rooms in which they have lately spent time, in tenths of a star.
    pub rooms: Option<u32>,
    /// In ticks. It builds up while they are miserable, and wears off when they are not.
    pub neglect: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Memory {
    WishGranted,
    WishMissed,
    Present,
    SleptInBed,
    SleptOnFloor,
    Woken,
    FriendLeft,
}

impl Memory {
    /// What it does to their mood, for how many seconds, and what they would say.
    pub fn effect(self) -> (i32, u64, &'static str) {
        match self {
            Self::WishGranted => (6, 90, "A wish came true"),
            Self::WishMissed => (-4, 60, "A wish was ignored"),
            Self::Present => (6, 90, "Was given something"),
            Self::SleptInBed => (3, 240, "Slept in a bed"),
            Self::SleptOnFloor => (-14, 240, "Slept on the floor"),
            Self::Woken => (-8, 120, "Woken in the night"),
            Self::FriendLeft => (-10, 360, "A friend moved out"),
        }
    }
}

/// How far neglect has gone. After the last of these, they move out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Temper {
    Settled,
    Sulking,
    Refusing,
    Packing,
}

impl Feelings {
    pub const LAST_STRAW: u64 = 360 * SECOND;

    pub fn temper(&self) -> Temper {
        match self.neglect / SECOND {
            ..10 => Temper::Settled,
            10..70 => Temper::Sulking,
            70..240 => Temper::Refusing,
            240.. => Temper::Packing,
        }
    }

    pub fn remember(&mut self, memory: Memory, age: u64) {
        let (_, seconds, _) = memory.effect();
        self.memories.insert(memory, age + seconds * SECOND);
    }

    pub fn has_in_mind(&self, memory: Memory, age: u64) -> bool {
        self.memories.get(&memory).is_some_and(|&fades_at| age < fades_at)
    }

    pub fn friendship(&self, with: CharacterId) -> u32 {
        self.friendships.get(&with).copied().unwrap_or(0)
    }

    pub fn befriend(&mut self, other: CharacterId, points: u32) {
        self.friendships.insert(other, (self.friendship(other) + points).min(CLOSEST));
        if self.friendships.len() > MOST_ACQUAINTANCES
            && let Some((&least, _)) = self.friendships.iter().min_by_key(|&(_, level)| level)
        {
            self.friendships.remove(&least);
        }
    }

    pub fn are_in_range(&self) -> bool {
        self.neglect <= Self::LAST_STRAW
            && self.rooms <= Some(50)
            && self.friendships.values().all(|&level| level <= CLOSEST)
    }
}
