//! Characters.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::orders::{StoredOrders, StoredPlan};
use crate::{
    catalogue::{Dye, Look, Need},
    grid::{Direction, Tile},
    path::Gait,
    sim::{
        Character, CharacterId, Feelings, ItemId, Lack, Memory, Mind, Needs, Person, Step, Tastes,
        Walker,
    },
};

#[derive(Serialize, Deserialize)]
pub struct StoredCharacter(String, Look);

impl From<&Character> for StoredCharacter {
    fn from(character: &Character) -> Self {
        Self(character.name.clone(), character.look)
    }
}

impl From<StoredCharacter> for Character {
    fn from(StoredCharacter(name, look): StoredCharacter) -> Self {
        Self::new(name, look)
    }
}

#[derive(Serialize, Deserialize)]
pub struct StoredResident {
    pub person: StoredPerson,
    pub at: Tile,
    pub holding: Vec<u32>,
    pub busy: u32,
    pub orders: StoredOrders,
    pub plan: StoredPlan,
}

/// What is left out is as a newcomer has it.
#[derive(Serialize, Deserialize)]
pub struct StoredPerson {
    name: String,
    look: Look,
    #[serde(default, skip_serializing_if = "is_default")]
    colour: Option<Dye>,
    #[serde(default, skip_serializing_if = "is_default")]
    tastes: Tastes,
    #[serde(default, skip_serializing_if = "is_default")]
    walker: StoredWalker,
    /// In parts of a point.
    #[serde(default, skip_serializing_if = "is_default")]
    needs: BTreeMap<Need, u32>,
    #[serde(default, skip_serializing_if = "is_default")]
    comfort: Option<u32>,
    #[serde(default, skip_serializing_if = "is_default")]
    mind: StoredMind,
    #[serde(default, skip_serializing_if = "is_default")]
    feelings: StoredFeelings,
    #[serde(default, skip_serializing_if = "is_default")]
    captive: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    freed: bool,
}

#[derive(Default, PartialEq, Serialize, Deserialize)]
struct StoredWalker {
    step: Option<StoredStep>,
    facing: Direction,
    steps: u64,
    soda: u8,
    skates: bool,
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct StoredStep {
    to: Tile,
    elapsed: u32,
    ticks: u32,
}

#[derive(Default, PartialEq, Serialize, Deserialize)]
struct StoredMind {
    thinks_at: u64,
    ordered_at: Option<u64>,
    finished_with: Option<u32>,
    trek: u32,
    /// Each with the revision that was searched.
    lacks: BTreeMap<Need, Option<u64>>,
}

#[derive(Default, PartialEq, Serialize, Deserialize)]
struct StoredFeelings {
    memories: BTreeMap<Memory, u64>,
    friendships: Vec<(u32, u32)>,
    rooms: Option<u32>,
    neglect: u64,
}

impl From<&Feelings> for StoredFeelings {
    fn from(feelings: &Feelings) -> Self {
        let Feelings { memories, friendships, rooms, neglect } = feelings.clone();
        let friendships = friendships.into_iter().map(|(who, level)| (who.0, level)).collect();
        Self { memories, friendships, rooms, neglect }
    }
}

impl From<StoredFeelings> for Feelings {
    fn from(StoredFeelings { memories, friendships, rooms, neglect }: StoredFeelings) -> Self {
        let friendships =
            friendships.into_iter().map(|(who, level)| (CharacterId(who), level)).collect();
        Self { memories, friendships, rooms, neglect }
    }
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

impl From<Step> for StoredStep {
    fn from(Step { to, elapsed, ticks }: Step) -> Self {
        Self { to, elapsed, ticks }
    }
}

impl From<StoredStep> for Step {
    fn from(StoredStep { to, elapsed, ticks }: StoredStep) -> Self {
        Self { to, elapsed, ticks }
    }
}

impl From<&Person> for StoredPerson {
    fn from(person: &Person) -> Self {
        let Person { character, walker, needs, mind, feelings, is_captive, is_freed } = person;
        let has_lived = *needs != Needs::default();
        let lacks = Need::ALL.into_iter().zip(mind.lacks);
        Self {
            name: character.name.clone(),
            look: character.look,
            colour: character.colour,
            tastes: character.tastes,
            feelings: feelings.into(),
            walker: StoredWalker {
                step: walker.step.map(Into::into),
                facing: walker.facing,
                steps: walker.steps,
                soda: walker.gait.soda,
                skates: walker.gait.skates,
            },
            needs: Need::ALL.into_iter().zip(needs.levels).filter(|_| has_lived).collect(),
            comfort: has_lived.then_some(needs.comfort),
            mind: StoredMind {
                thinks_at: mind.thinks_at,
                ordered_at: mind.ordered_at,
                finished_with: mind.finished_with.map(|item| item.0),
                trek: mind.trek,
                lacks: lacks.filter_map(|(need, lack)| Some((need, lack?.revision))).collect(),
            },
            captive: *is_captive,
            freed: *is_freed,
        }
    }
}

impl From<StoredPerson> for Person {
    fn from(stored: StoredPerson) -> Self {
        let StoredWalker { step, facing, steps, soda, skates } = stored.walker;
        let StoredMind { thinks_at, ordered_at, finished_with, trek, lacks } = stored.mind;
        let mut needs = Needs::default();
        for (need, level) in stored.needs {
            needs.levels[need as usize] = level;
        }
        needs.comfort = stored.comfort.unwrap_or(needs.comfort);
        let lacks = Need::ALL.map(|need| lacks.get(&need).map(|&revision| Lack { revision }));
        Self {
            character: Character {
                name: stored.name,
                look: stored.look,
                colour: stored.colour,
                tastes: stored.tastes,
            },
            feelings: stored.feelings.into(),
            walker: Walker {
                step: step.map(Into::into),
                facing,
                steps,
                gait: Gait { soda, skates },
            },
            needs,
            mind: Mind {
                thinks_at,
                ordered_at,
                finished_with: finished_with.map(ItemId),
                trek,
                lacks,
            },
            is_captive: stored.captive,
            is_freed: stored.freed,
        }
    }
}
