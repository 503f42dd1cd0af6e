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
    /// Until there is one, the character's queue says how the line stands.
    pub outcome: Option<Outcome>,
}

#[derive(Resource, Default)]
pub struct Ledger {
    pub entries: Vec<Entry>,
    postponed: BTreeMap<(u64, LineId), Command>,
}

impl Ledger {
    pub fn open(&mut self, text: String) -> LineId {
        self.entries.push(Entry { text, outcome: None });
        LineId(self.entries.len() - 1)
    }

    pub fn close(&mut self, line: LineId, outcome: Outcome) {
        self.entries[line.0].outcome = Some(outcome);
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
