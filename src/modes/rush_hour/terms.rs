//! What makes a Rush Hour level a game, and not a sandbox: its `[rush]` table.

use serde::{Deserialize, Serialize};

use super::students::MOST_STUDENTS;
use crate::sim::{Medals, Scoring, SimView};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Terms {
    /// Decides the rewards on offer, and which door is the busiest.
    pub seed: u32,
    /// A minute, at the start.
    pub students: u32,
    /// How many more come in each minute than in the one before.
    pub growth: u32,
    /// The most who may be inside.
    pub room: u32,
    /// In stock at the start.
    pub bookcases: u32,
    /// In books.
    pub medals: Option<Medals>,
}

impl Default for Terms {
    fn default() -> Self {
        Self { seed: 0, students: 60, growth: 60, room: 60, bookcases: 0, medals: None }
    }
}

impl Terms {
    pub fn of(sim: SimView<'_>) -> Option<&Self> {
        sim.mode_part()
    }

    /// The error has the key at fault. With some growth, every game comes to an end.
    pub fn check(&self) -> Result<(), (&'static str, String)> {
        let most = MOST_STUDENTS as u32;
        let figures = [
            ("students", self.students, 0),
            ("growth", self.growth, 10),
            ("room", self.room, 1),
            ("bookcases", self.bookcases, 0),
        ];
        if let Some((key, figure, least)) =
            figures.into_iter().find(|&(_, figure, least)| !(least..=most).contains(&figure))
        {
            return Err((key, format!("{key} is {figure}, and the limits are {least} and {most}")));
        }
        self.medals.iter().try_for_each(|it| {
            it.check(Scoring::MostSteps).map(drop).map_err(|cause| ("medals", cause))
        })
    }
}
