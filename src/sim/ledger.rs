//! Every line given, how it ended, and those still to come.

use std::collections::{BTreeMap, VecDeque};

use bevy::ecs::prelude::*;
use serde::{Deserialize, Serialize};

use super::{Command, Reason};

/// Play in the window has no end, so only its latest commands are remembered.
const SUBMISSIONS_KEPT: usize = 5000;

/// An order line that has been read and not yet given to the simulation.
#[derive(Clone, Debug, PartialEq)]
pub struct Line {
    pub text: String,
    pub tick: u64,
    pub command: Command,
}

/// A line's number in the order given.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct LineId(pub u64);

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
    /// A search for its route ran out of nodes.
    #[serde(default)]
    pub may_not_be_best: bool,
}

#[derive(Resource, Clone, Default, Serialize, Deserialize)]
pub struct Ledger {
    #[serde(with = "super::pairs")]
    pub entries: BTreeMap<LineId, Entry>,
    pub lines_given: u64,
    /// Oldest first.
    submissions: VecDeque<LineId>,
    #[serde(with = "super::pairs")]
    pub postponed: BTreeMap<(u64, LineId), Command>,
}

impl Ledger {
    fn open(&mut self, text: String) -> LineId {
        let line = LineId(self.lines_given);
        self.lines_given += 1;
        self.entries.insert(line, Entry { text, outcome: None, parts: 1, may_not_be_best: false });
        line
    }

    pub fn open_submission(&mut self, text: String) -> LineId {
        let line = self.open(text);
        self.submissions.push_back(line);
        if self.submissions.len() > SUBMISSIONS_KEPT
            && let Some(oldest) = self.submissions.pop_front()
        {
            self.entries.remove(&oldest);
        }
        line
    }

    pub fn split(&mut self, line: LineId, parts: usize) {
        self.entries.entry(line).and_modify(|entry| entry.parts = parts);
    }

    /// Ends one part of a line. The first part to go wrong gives the line its outcome.
    pub fn close(&mut self, line: LineId, outcome: Outcome) {
        let Some(entry) = self.entries.get_mut(&line) else {
            return;
        };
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
