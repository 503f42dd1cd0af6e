//! Which levels the player has had help with, and which they won gold in before that.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

/// Levels go by whatever key their mode's record uses.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct HelpRecord {
    helped: BTreeSet<String>,
    unaided: BTreeSet<String>,
}

impl HelpRecord {
    pub fn is_empty(&self) -> bool {
        *self == Self::default()
    }

    /// A hint, or the sight of someone else's solution.
    pub fn note_help(&mut self, level: &str) {
        self.helped.insert(level.into());
    }

    pub fn note_gold(&mut self, level: &str) {
        self.unaided.extend((!self.helped.contains(level)).then(|| level.into()));
    }

    pub fn is_unaided_gold(&self, level: &str) -> bool {
        self.unaided.contains(level)
    }

    pub fn merge(&mut self, other: Self) {
        self.helped.extend(other.helped);
        self.unaided.extend(other.unaided);
    }
}
