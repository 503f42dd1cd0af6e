//! Every line given, how it ended, and those still to come.

use std::collections::BTreeMap;

use bevy::ecs::prelude::*;
use serde::{Deserialize, Serialize};

use super::{Command, Reason};

/// An order line that has been read and not yet given to the simulation.
#[derive(Clone, Debug, PartialEq)]
pub struct Line {
    pub text: String,
    pub tick: u64,
    pub command: Command,
}

/// A line's number in the order given.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct LineId(pub usize);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Outcome {
    Done,
    Cancelled,
    Failed(Reason),
    Refused(Reason),
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Entry {
    pub text: String,
    /// Until every part has ended, the queues say how the line stands.
    pub outcome: Option<Outcome>,
    /// How many orders have yet to end. Only `tidy` makes more than one.
    pub parts: usize,
}

#[derive(Resource, Clone, Default, Serialize, Deserialize)]
pub struct Ledger {
    pub entries: Vec<Entry>,
    #[serde(with = "super::pairs")]
    pub postponed: BTreeMap<(u64, LineId), Command>,
}

impl Ledger {
    pub fn open(&mut self, text: String) -> LineId {
        self.entries.push(Entry { text, outcome: None, parts: 1 });
        LineId(self.entries.len() - 1)
    }

    /// Ends one part of a line. The first part to go wrong gives the line its outcome.
    pub fn close(&mut self, line: LineId, outcome: Outcome) {
        let entry = &mut self.entries[line.0];
        entry.parts = entry.parts.saturating_sub(1);
        if entry.outcome.as_ref().is_none_or(|so_far| *so_far == Outcome::Done) {
            entry.outcome = Some(outcome);
        }
    }

    pub fn postpone(&mut self, line: Line, now: u64) {
        let id = self.open(line.text);
        self.postponed.insert((line.tick.max(now), id), line.command);
    }

    pub fn next_due(&self) -> Option<u64> {
        self.postponed.keys().next().map(|&(tick, _)| tick)
    }

    pub fn take_due(&mut self, now: u64) -> Option<(LineId, Command)> {
        let entry = self.postponed.first_entry().filter(|entry| entry.key().0 <= now)?;
        let ((_, line), command) = entry.remove_entry();
        Some((line, command))
    }
}
