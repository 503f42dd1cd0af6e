//! What furniture and items do for those who use them.

use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::within;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Need {
    Food,
    Drink,
    Rest,
    Reading,
    Company,
    Fun,
}

impl Need {
    pub const ALL: [Self; 6] =
        [Self::Food, Self::Drink, Self::Rest, Self::Reading, Self::Company, Self::Fun];

    pub fn name(self) -> &'static str {
        ["Food", "Drink", "Rest", "Reading", "Company", "Fun"][self as usize]
    }

    /// What would meet it, as in "Bo cannot get to something to eat".
    pub fn remedy(self) -> &'static str {
        match self {
            Self::Food => "something to eat",
            Self::Drink => "something to drink",
            Self::Rest => "a seat or a bed",
            Self::Reading => "something to read",
            Self::Company => "someone to talk to",
            Self::Fun => "something fun",
        }
    }
}

impl FromStr for Need {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        Self::ALL.into_iter().find(|need| need.name().eq_ignore_ascii_case(text)).ok_or_else(|| {
            let known = Self::ALL.map(Self::name).join(", ").to_lowercase();
            format!("unknown need {text:?}; choose from {known}")
        })
    }
}

/// Decides which need is met, and how the resident is drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Activity {
    Eat,
    Drink,
    Sit,
    Sleep,
    Read,
    Chat,
    Play,
    Music,
    Admire,
}

impl Activity {
    pub fn need(self) -> Need {
        match self {
            Self::Eat => Need::Food,
            Self::Drink => Need::Drink,
            Self::Sit | Self::Sleep => Need::Rest,
            Self::Read => Need::Reading,
            Self::Chat => Need::Company,
            Self::Play | Self::Music | Self::Admire => Need::Fun,
        }
    }

    pub fn uses_up_item(self) -> bool {
        matches!(self, Self::Eat | Self::Drink)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Offer {
    pub activity: Activity,
    /// Points of the need, out of 100, spread over the whole time.
    pub gain: u32,
    pub seconds: u32,
}

impl Offer {
    pub(super) fn check(self) -> Result<(), String> {
        within("gain", self.gain, 1..=100)?;
        within("seconds", self.seconds, 1..=600)
    }
}
