//! The events that change a library's problem for a few days, and ask for a decision.

use std::sync::LazyLock;

use serde::{Deserialize, Serialize};

use super::{
    goal::{Goal, Measure},
    levers::Levers,
};
use crate::{
    catalogue::{Entry, FurnitureKind, Kind, Look, load, within},
    grid::Tile,
};

/// Players call it an event, which to Bevy is something else.
pub type Incident = Kind<IncidentEntry>;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct IncidentEntry {
    id: String,
    pub name: String,
    pub speaker: Look,
    pub text: String,
    pub days: u64,
    /// It happens only where this figure is more than nothing.
    pub needs: Option<Measure>,
    /// The second is taken for a keeper who gives no answer.
    pub choices: [Choice; 2],
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Choice {
    pub text: String,
    /// At once, as are the next four.
    pub coins: i16,
    pub reputation: i8,
    /// Of the subject in fashion.
    pub crates: u8,
    pub rare_books: u8,
    /// In rounds, for each of the staff.
    pub experience: u8,
    /// While it lasts, as are the rest.
    pub levers: Levers,
    /// The share of all requests, in percent, that are for one title which few wanted before.
    pub famous: u8,
    pub nuisance: Option<Nuisance>,
    pub wager: Option<Wager>,
}

/// A piece that cannot be moved or sold.
#[derive(Clone, Copy, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Nuisance {
    pub kind: FurnitureKind,
    pub near: Haunt,
}

#[derive(Clone, Copy, PartialEq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Haunt {
    Aisle,
    Doorway,
    Seat,
}

/// A figure to be bettered before the event ends.
#[derive(Clone, Copy, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Wager {
    pub measure: Measure,
    pub by: u16,
    pub reward: u16,
    /// The reputation that failing costs.
    pub forfeit: u8,
}

impl Wager {
    pub fn goal_from(self, figure: i64) -> Goal {
        let by = i64::from(self.by) * if self.measure.is_lower_better() { -1 } else { 1 };
        let most = if self.measure.is_percentage() { 95 } else { 1_000_000 };
        Goal {
            reward: self.reward.into(),
            ..Goal::new(self.measure, (figure + by).clamp(1, most) as u32)
        }
    }
}

/// The one under way.
#[derive(Clone, Serialize, Deserialize)]
pub struct Happening {
    pub incident: Incident,
    pub last_day: u64,
    /// Nothing until the keeper has answered.
    pub takes_first: Option<bool>,
    pub famous: Option<usize>,
    pub nuisance: Option<Tile>,
    /// While it is still to be met, with the figure as it stands.
    pub wager: Option<(Goal, Option<i64>)>,
}

impl Happening {
    pub fn choice(&self) -> Option<&Choice> {
        self.takes_first.map(|is_first| &self.incident.choices[usize::from(!is_first)])
    }
}

impl Entry for IncidentEntry {
    const NAME: &str = "events";
    const NOUN: &str = "event";

    fn all() -> &'static [Self] {
        static ROWS: LazyLock<Vec<IncidentEntry>> = LazyLock::new(load);
        &ROWS
    }

    fn id(&self) -> &str {
        &self.id
    }

    fn check(&self) -> Result<(), String> {
        within("days", self.days, 1..=14)?;
        self.choices.iter().try_for_each(|choice| {
            within("the length of a choice's text", choice.text.chars().count(), 1..=40)?;
            within("famous", choice.famous, 0..=90)?;
            within("crates and rare books", choice.crates.max(choice.rare_books), 0..=8)?;
            if choice.nuisance.is_some_and(|it| !it.kind.is_one_solid_tile()) {
                return Err("a nuisance is solid, and takes one tile".into());
            }
            choice.levers.check()
        })
    }
}
