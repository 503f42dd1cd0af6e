//! The rungs of the ladder that teaches the game.

use std::sync::LazyLock;

use serde::{Deserialize, Serialize};

use crate::{
    bad_input::BadInput,
    catalogue::{self, Entry, FurnitureKind, Kind, Look, load, within},
};

pub type Milestone = Kind<GoalEntry>;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct GoalEntry {
    pub id: String,
    pub text: String,
    pub measure: Measure,
    pub target: u32,
    /// Locked until the goal is reached.
    #[serde(default)]
    pub unlocks: Vec<FurnitureKind>,
    /// Locked until the goal is reached, and then moves in.
    pub newcomer: Option<Look>,
    #[serde(default)]
    pub hearts: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Measure {
    // Counted from the start of the game.
    Walks,
    PickUps,
    Gifts,
    Uses,
    Builds,
    Tidies,
    Delegations,
    Wishes,
    Days,
    // Read from the house as it stands.
    Hearts,
    /// The mean of the last whole day, so that a lucky moment does not do.
    Happiness,
    Beds,
    Residents,
    Floors,
}

impl GoalEntry {
    /// "the gramophone, Edith moves in".
    pub fn reward(&self, do_residents_cost: bool) -> String {
        let pieces = self.unlocks.iter().map(|kind| format!("the {}", kind.name));
        let arrival = if do_residents_cost { "can be invited" } else { "moves in" };
        let newcomer = self.newcomer.map(|look| format!("{} {arrival}", look.name));
        let hearts = match self.hearts {
            0 => None,
            1 => Some("a heart".into()),
            hearts => Some(format!("{hearts} hearts")),
        };
        pieces.chain(newcomer).chain(hearts).collect::<Vec<_>>().join(", ")
    }
}

impl Entry for GoalEntry {
    const NAME: &str = "goals";
    const NOUN: &str = "goal";

    fn all() -> &'static [Self] {
        static ROWS: LazyLock<Vec<GoalEntry>> = LazyLock::new(load);
        &ROWS
    }

    fn id(&self) -> &str {
        &self.id
    }

    fn check(&self) -> Result<(), String> {
        within("target", self.target, 1..=1_000_000)?;
        within("hearts", self.hearts, 0..=1000)
    }
}

pub fn check_assets() -> Result<(), BadInput> {
    catalogue::check_file::<GoalEntry>()
}
