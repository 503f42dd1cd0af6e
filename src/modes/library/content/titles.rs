//! Subjects, and the titles on them.

use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

use crate::catalogue::Dye;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Subject {
    Poetry,
    History,
    Travel,
    Nature,
    Science,
    Law,
    Art,
    Mystery,
}

impl Subject {
    pub const ALL: [Self; 8] = [
        Self::Poetry,
        Self::History,
        Self::Travel,
        Self::Nature,
        Self::Science,
        Self::Law,
        Self::Art,
        Self::Mystery,
    ];

    pub fn colour(self) -> Dye {
        Dye::nth(self as usize)
    }

    fn nouns(self) -> &'static str {
        match self {
            Self::Poetry => "Sonnet Ode Elegy Ballad Couplet Nightingale Limerick Muse",
            Self::History => "Empire Siege Duchess Treaty Dynasty Armada Abbey Revolt",
            Self::Travel => "Atlas Voyage Island Caravan Railway Harbour Detour Compass",
            Self::Nature => "Badger Hedgerow Beetle Orchid Heron Fungus Otter Meadow",
            Self::Science => "Atom Comet Theorem Magnet Pendulum Prism Engine Vacuum",
            Self::Law => "Verdict Statute Witness Loophole Contract Jury Bylaw Appeal",
            Self::Art => "Fresco Palette Portrait Gargoyle Mosaic Tapestry Sketch Forger",
            Self::Mystery => "Butler Alibi Cipher Footprint Vicar Poison Heiress Cellar",
        }
    }
}

impl fmt::Display for Subject {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&format!("{self:?}").to_lowercase())
    }
}

impl FromStr for Subject {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        Self::ALL.into_iter().find(|it| it.to_string().eq_ignore_ascii_case(text)).ok_or_else(
            || {
                format!(
                    "unknown subject {text:?}; choose from {}",
                    Self::ALL.map(|it| it.to_string()).join(", ")
                )
            },
        )
    }
}

const ADJECTIVES: &str = "Quiet Lost Last Reluctant Golden Damp Northern Secret Idle Crooked Patient Borrowed Second Modest Vanishing Stubborn Winter Hollow Gentle Unlikely Forgotten Restless Tidy Midnight Overdue";
/// Each reads well after "the", which is how orders speak of an item.
const FORMS: [&str; 7] = [
    "_",
    "Search for the _",
    "Notes on the _",
    "Return of the _",
    "Life of the _",
    "Case of the _",
    "Way of the _",
];

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Title {
    pub name: String,
    pub subject: Subject,
    /// How often it is asked for, against the others. Borrowers never ask for a rare one.
    pub popularity: u32,
    pub is_rare: bool,
    /// How many copies there have ever been.
    pub printed: u32,
    /// Requests that found every copy out, since more were last bought.
    pub misses: u32,
}

impl Title {
    /// No two numbers give one name. The `rank` is out of 1,000, and the first sixth draw two thirds of the requests.
    pub fn new(number: usize, subject: Subject, rank: usize, seed: u64) -> Self {
        let (nouns, adjectives) =
            (Vec::from_iter(subject.nouns().split(' ')), Vec::from_iter(ADJECTIVES.split(' ')));
        let names = nouns.len() * adjectives.len() * FORMS.len();
        // 101 has no factor in common with that count, so this shuffles the names.
        let pick = (number % names * 101 + (seed % names as u64) as usize) % names;
        let what = format!(
            "{} {}",
            adjectives[pick % adjectives.len()],
            nouns[pick / adjectives.len() % nouns.len()]
        );
        let mut name = FORMS[pick / adjectives.len() / nouns.len()].replace('_', &what);
        if number >= names {
            name += &format!(", Part {}", number / names + 1);
        }
        Self {
            name,
            subject,
            popularity: (1_000_000_000 / (rank + 120).pow(2)) as u32,
            is_rare: false,
            printed: 0,
            misses: 0,
        }
    }
}
