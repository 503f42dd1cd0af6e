//! The figures that a level, a favour or an event can raise or lower.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::catalogue::within;

/// The first four are in the order of the kinds of visitor.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Lever {
    Borrowers,
    Browsers,
    Scholars,
    Parties,
    Patience,
    Pace,
    Litter,
    LoanFee,
    ScholarFee,
    PartyFee,
    Sales,
    Wages,
    Upkeep,
}

impl Lever {
    pub const VISITORS: [Self; 4] =
        [Self::Borrowers, Self::Browsers, Self::Scholars, Self::Parties];

    fn name(self) -> &'static str {
        [
            "Borrowers",
            "Browsers",
            "Scholars",
            "School parties",
            "Patience",
            "Walking pace",
            "Litter",
            "Loan fees",
            "Scholars' fees",
            "Maze fees",
            "Café takings",
            "Wages",
            "Upkeep",
        ][self as usize]
    }
}

/// By how many percent each is raised.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Levers(pub BTreeMap<Lever, i32>);

impl Levers {
    pub fn check(&self) -> Result<(), String> {
        self.0.values().try_for_each(|&percent| within("a percentage", percent, -100..=1000))
    }

    pub fn words(&self) -> impl Iterator<Item = String> {
        self.0.iter().map(|(lever, &percent)| match Lever::VISITORS.contains(lever) {
            true => {
                let way = if percent < 0 { "fewer" } else { "more" };
                format!("{}% {way} {}", percent.abs(), lever.name().to_lowercase())
            }
            false => format!("{} {percent:+}%", lever.name()),
        })
    }
}
