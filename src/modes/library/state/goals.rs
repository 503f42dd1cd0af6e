//! Which goals are open, how near each is, and the stars that they have earned.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use crate::modes::library::content::goal::Goal;

/// Goals go by their places in the level's list.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct GoalProgress {
    pub met: BTreeSet<usize>,
    /// Of the open goals that have one yet, as they stood up to a second ago.
    pub figures: BTreeMap<usize, i64>,
}

impl GoalProgress {
    /// The first few that are unmet, up to the next star.
    pub fn open<'a>(&self, goals: &'a [Goal], at_once: usize) -> Vec<(usize, &'a Goal)> {
        let first = self.first_unmet();
        let end = (first..goals.len()).find(|&it| goals[it].star).map_or(goals.len(), |it| it + 1);
        (first..end)
            .filter(|it| !self.met.contains(it))
            .take(at_once)
            .map(|it| (it, &goals[it]))
            .collect()
    }

    pub fn stars(&self, goals: &[Goal]) -> usize {
        goals.iter().take(self.first_unmet()).filter(|goal| goal.star).count()
    }

    fn first_unmet(&self) -> usize {
        self.met.iter().enumerate().take_while(|&(place, &met)| place == met).count()
    }
}
