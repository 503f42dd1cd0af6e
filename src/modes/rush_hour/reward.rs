//! What a bell may bring.

use std::str::FromStr;

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Reward {
    Bookcases,
    Desk,
    Signs,
    Polish,
}

impl Reward {
    pub const ALL: [Self; 4] = [Self::Bookcases, Self::Desk, Self::Signs, Self::Polish];

    /// The pieces, or the tiles of polish, in one.
    pub fn amount(self) -> usize {
        [5, 1, 2, 10][self as usize]
    }

    pub fn word(self) -> &'static str {
        ["bookcases", "desk", "signs", "polish"][self as usize]
    }
}

impl FromStr for Reward {
    type Err = String;

    fn from_str(word: &str) -> Result<Self, String> {
        let found = Self::ALL.into_iter().find(|it| it.word().eq_ignore_ascii_case(word));
        found.ok_or_else(|| format!("{word:?} is no reward; use bookcases, desk, signs or polish"))
    }
}
