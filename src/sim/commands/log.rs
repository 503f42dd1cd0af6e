//! Every line given, how it ended, and those still to come.

use std::collections::{BTreeMap, VecDeque};

use bevy::ecs::prelude::*;

use super::command::Command;
use crate::sim::world::{CharacterId, LineId, Orders, Reason, Roster};

/// Play in the window has no end, so only its latest commands are remembered.
const SUBMISSIONS_KEPT: usize = 5000;

/// An order line that has been read and not yet given to the simulation.
#[derive(Clone, Debug, PartialEq)]
pub struct Line {
    pub text: String,
    pub tick: u64,
    pub command: Command,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Outcome {
    Done,
    Cancelled,
    Failed(Reason),
    Refused(Reason),
}

#[derive(Clone)]
pub struct LogEntry {
    pub text: String,
    /// Until every part has ended, the queues say how the line stands.
    pub outcome: Option<Outcome>,
    /// How many orders have yet to end. Only `tidy` makes more than one.
    pub parts: usize,
    /// A search for its route ran out of nodes.
    pub may_not_be_best: bool,
}

#[derive(Resource, Clone, Default)]
pub struct OrderLog {
    pub entries: BTreeMap<LineId, LogEntry>,
    pub lines_given: u64,
    /// Oldest first.
    pub submissions: VecDeque<LineId>,

    pub postponed: BTreeMap<(u64, LineId), Command>,
}

impl OrderLog {
    fn open(&mut self, text: String) -> LineId {
        let line = LineId(self.lines_given);
        self.lines_given += 1;
        self.entries
            .insert(line, LogEntry { text, outcome: None, parts: 1, may_not_be_best: false });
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

/// Cancels one entry of a queue, or all of it. A step under way is still finished.
pub fn cancel_orders(world: &mut World, who: CharacterId, entry: Option<usize>) {
    let entity = world.resource::<Roster>().character(who);
    let Some(mut orders) = world.get_mut::<Orders>(entity) else {
        return;
    };
    orders.resume();
    let entries = entry.map_or(0..orders.queue.len(), |entry| entry..entry + 1);
    if entries.start == 0 {
        (orders.wait, orders.spent) = (None, 0);
    }
    let lines =
        Vec::from_iter(entries.clone().filter_map(|_| orders.queue.remove(entries.start)?.line));
    for line in lines {
        world.resource_mut::<OrderLog>().close(line, Outcome::Cancelled);
    }
}
