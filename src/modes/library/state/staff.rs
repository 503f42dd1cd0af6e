//! Those who work here, apart from what every resident has.

use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

use crate::{catalogue::Look, grid::Tile, modes::library::content::balance::Balance, sim::ItemId};

/// The rounds that earn each level of skill.
const LEVELS: [u64; 5] = [20, 60, 150, 300, 600];
pub const LOWEST_PRIORITY: u8 = 3;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Job {
    Fetch,
    Serve,
    Shelve,
    Clean,
    Push,
}

impl Job {
    pub const ALL: [Self; 5] = [Self::Fetch, Self::Serve, Self::Shelve, Self::Clean, Self::Push];

    pub fn about(self) -> &'static str {
        [
            "Bring borrowers their books",
            "Bring books to scholars' seats, and for the van",
            "Put returns, crates and strays on their shelves",
            "Pick up litter",
            "Push the rolling bookcases to their night places, at closing",
        ][self as usize]
    }
}

impl fmt::Display for Job {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&format!("{self:?}").to_lowercase())
    }
}

impl FromStr for Job {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let job = Self::ALL.into_iter().find(|job| job.to_string().eq_ignore_ascii_case(text));
        job.ok_or_else(|| format!("a job is fetch, serve, shelve, clean or push, not {text:?}"))
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Trait {
    Bookish,
    Strong,
    Quick,
    Charming,
    Steady,
    Student,
}

impl Trait {
    pub fn of(look: Look) -> Self {
        let traits =
            [Self::Bookish, Self::Strong, Self::Quick, Self::Charming, Self::Steady, Self::Student];
        traits[Look::all().position(|it| it == look).unwrap_or(0) % traits.len()]
    }

    pub fn about(self) -> &'static str {
        match self {
            Self::Bookish => "finds a book on its shelf at once",
            Self::Strong => "fetches two books without a trolley",
            Self::Quick => "walks a fifth faster",
            Self::Charming => "pleases whoever they serve",
            Self::Steady => "is not slowed by crowds or low spirits",
            Self::Student => "is cheap and slow, but learns twice as fast",
        }
    }

    /// A day. Each level of skill adds a tenth.
    pub fn wage(self, skill: u32) -> u64 {
        u64::from(Balance::get().wages[self as usize]) * u64::from(10 + skill) / 10
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Worker {
    /// For each job, from 1, which comes first, to [`LOWEST_PRIORITY`]. They never take one of 0.
    pub priorities: [u8; 5],
    pub experience: u64,
    pub round: Option<Round>,
    /// The age of the library until which they are searching a shelf, or sweeping.
    pub busy_until: u64,
}

/// The job that they have claimed.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Round {
    pub job: Job,
    /// In the order in which they are to be collected.
    pub copies: Vec<ItemId>,
    /// Of the litter to pick up, or the bookcase to push.
    pub place: Option<Tile>,
    pub has_trolley: bool,
    /// How many copies were in hand when last looked at.
    pub held: usize,
}

impl Round {
    pub fn of(job: Job, copies: Vec<ItemId>) -> Self {
        Self { job, copies, place: None, has_trolley: false, held: 0 }
    }
}

impl Default for Worker {
    fn default() -> Self {
        Self { priorities: [1, 1, 2, 3, 1], experience: 0, round: None, busy_until: 0 }
    }
}

impl Worker {
    /// The campaign's cast know their trade already.
    pub fn new(look: Look) -> Self {
        Self { experience: if look.cast { LEVELS[2] } else { 0 }, ..Self::default() }
    }

    /// From 0 to 5.
    pub fn skill(&self) -> u32 {
        LEVELS.iter().filter(|&&rounds| self.experience >= rounds).count() as u32
    }
}
