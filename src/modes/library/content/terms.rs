//! What a level sets for its library: the `[library]` table.

use serde::{Deserialize, Serialize};

use super::{
    calendar::Season,
    goal::{Goal, MOST_GOALS},
    incidents::Incident,
    levers::Levers,
    thief::Thief,
};
use crate::{
    catalogue::{Look, within},
    grid::Extent,
};

pub const MOST_BOOKS: usize = 80_000;
const MOST_A_DAY: u64 = 100_000;
pub const MOST_MONEY: i64 = 1_000_000_000;
const MOST_TILES: usize = 256 * 256;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Terms {
    pub seed: u32,
    pub money: i64,
    /// Without it, the shelves are two thirds full.
    pub books: Option<usize>,
    pub shelving: Shelving,
    /// Each day. Without them, reputation decides.
    pub visitors: Option<Visitors>,
    /// In place of the calendar's.
    pub season: Option<Season>,
    pub levers: Levers,
    pub fixed: Vec<Fixture>,
    pub raids: Option<Raids>,
    /// They take turns.
    pub thieves: Vec<Thief>,
    /// The quiet days before each event. Without it there are none.
    pub events: Option<u8>,
    /// These come first, and the rest by chance.
    pub first_events: Vec<Incident>,
    /// The first day on which the van calls. Without it there is none.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub van: Option<u16>,
    pub goals: Vec<Goal>,
    /// How many are open together.
    pub goals_at_once: usize,
    /// Those of the campaign's cast who come as scholars, and can be hired.
    pub guests: Vec<Look>,
    pub career: Option<Post>,
}

/// A library's place in the career.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Post {
    /// From 1.
    pub number: u8,
    /// Earned in the other libraries, to spend on favours.
    pub stars: u8,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Shelving {
    #[default]
    PopularFirst,
    Random,
}

/// What the keeper may not change.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Fixture {
    /// With their windows, and the stairs.
    Walls,
    Land,
    Doormats,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Raids {
    Off,
    Nightly,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Visitors {
    borrowers: u64,
    browsers: u64,
    scholars: u64,
    parties: u64,
}

impl Visitors {
    /// In the order of the kinds of visitor.
    pub fn counts(self) -> [u64; 4] {
        [self.borrowers, self.browsers, self.scholars, self.parties]
    }
}

impl Default for Terms {
    fn default() -> Self {
        Self {
            seed: 1,
            money: 1500,
            books: None,
            shelving: Shelving::default(),
            visitors: None,
            season: None,
            levers: Levers::default(),
            fixed: Vec::new(),
            raids: None,
            thieves: Vec::new(),
            events: None,
            first_events: Vec::new(),
            van: None,
            goals: Vec::new(),
            goals_at_once: 3,
            guests: Vec::new(),
            career: None,
        }
    }
}

impl Terms {
    /// An error is the key at fault, and the cause.
    pub fn check(&self) -> Result<(), (&'static str, String)> {
        let mut counts = self.visitors.into_iter().flat_map(Visitors::counts);
        let mut goals = self.goals.iter().zip(1..);
        let checks = [
            ("money", within("money", self.money, 0..=MOST_MONEY)),
            ("books", within("books", self.books.unwrap_or(0), 0..=MOST_BOOKS)),
            (
                "visitors",
                counts.try_for_each(|it| within("the number of visitors", it, 0..=MOST_A_DAY)),
            ),
            ("levers", self.levers.check()),
            ("goals", within("the number of goals", self.goals.len(), 0..=MOST_GOALS)),
            (
                "goals",
                goals.try_for_each(|(goal, nth)| {
                    goal.check().map_err(|cause| format!("goal {nth}: {cause}"))
                }),
            ),
            ("goals_at_once", within("goals_at_once", self.goals_at_once, 1..=5)),
            ("guests", within("the number of guests", self.guests.len(), 0..=6)),
        ];
        checks.into_iter().try_for_each(|(key, check)| check.map_err(|cause| (key, cause)))
    }

    /// What picks the names of titles and the words of letters, so that no two libraries of the career share them.
    pub fn flavour(&self) -> u64 {
        u64::from(self.seed) + self.career.map_or(0, |post| 173 * u64::from(post.number))
    }

    pub fn all_stars(&self) -> usize {
        self.goals.iter().filter(|goal| goal.star).count()
    }
}

pub fn check_extent(extent: Extent) -> Result<(), String> {
    let fits = extent.area() <= MOST_TILES;
    fits.then_some(()).ok_or_else(|| {
        format!("the limit for a library is {MOST_TILES} tiles in all, as in 256 x 256")
    })
}
