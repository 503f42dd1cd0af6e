//! What the player paints on a bookcase, to say what belongs there.

use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

use super::titles::Subject;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Label {
    /// For the popular titles, whatever their subject.
    Front,
    Subject(Subject),
}

impl fmt::Display for Label {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Front => f.write_str("front"),
            Self::Subject(subject) => subject.fmt(f),
        }
    }
}

impl FromStr for Label {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        match text.eq_ignore_ascii_case("front") {
            true => Ok(Self::Front),
            false => text.parse().map(Self::Subject).map_err(|cause| format!("{cause}, or front")),
        }
    }
}
