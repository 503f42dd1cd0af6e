//! The order lines that have been given, and those still to come.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use serde::{Deserialize, Serialize};

use crate::{
    formats::order_lines,
    limits,
    sim::{LineId, LogEntry, OrderLog, Outcome, Reason},
};

#[derive(Serialize, Deserialize)]
pub struct StoredLog {
    lines_given: u64,
    /// By id, oldest first.
    lines: Vec<(u64, String, StoredStatus)>,
    /// Those that came from the window.
    submissions: Vec<u64>,
    /// Those whose route may not be the best.
    doubted: Vec<u64>,
}

#[derive(Serialize, Deserialize)]
enum StoredStatus {
    /// Until this tick. Its command is read from its text again.
    Postponed(u64),
    /// With how many of its orders have yet to end, and how the others did.
    Open(usize, Option<StoredOutcome>),
    #[serde(untagged)]
    Ended(StoredOutcome),
}

#[derive(Serialize, Deserialize)]
enum StoredOutcome {
    Done,
    Cancelled,
    Failed(String),
    Refused(String),
}

impl From<&OrderLog> for StoredLog {
    fn from(log: &OrderLog) -> Self {
        let due: HashMap<LineId, u64> =
            log.postponed.keys().map(|&(tick, id)| (id, tick)).collect();
        let mut ended = 0;
        let latest_first = log.entries.iter().rev().filter(|(_, entry)| {
            ended += usize::from(entry.parts == 0);
            entry.parts > 0 || ended <= limits::ENDED_LINES_SAVED
        });
        let kept: BTreeMap<_, _> = latest_first.collect();
        let lines = kept.iter().map(|(id, entry)| {
            let status = match (due.get(id), entry.parts, entry.outcome.as_ref().map(Into::into)) {
                (Some(&tick), ..) => StoredStatus::Postponed(tick),
                (None, 0, Some(outcome)) => StoredStatus::Ended(outcome),
                (None, parts, outcome) => StoredStatus::Open(parts, outcome),
            };
            (id.0, entry.text.clone(), status)
        });
        Self {
            lines_given: log.lines_given,
            lines: lines.collect(),
            submissions: log.submissions.iter().map(|id| id.0).collect(),
            doubted: kept
                .iter()
                .filter(|(_, entry)| entry.may_not_be_best)
                .map(|(id, _)| id.0)
                .collect(),
        }
    }
}

impl TryFrom<StoredLog> for OrderLog {
    type Error = String;

    fn try_from(stored: StoredLog) -> Result<Self, String> {
        let submissions = stored.submissions.into_iter().map(LineId).collect();
        let mut log = Self { lines_given: stored.lines_given, submissions, ..Self::default() };
        let doubted = BTreeSet::from_iter(stored.doubted);
        for (id, text, status) in stored.lines {
            let (parts, outcome) = match status {
                StoredStatus::Postponed(tick) => {
                    let line = order_lines::parse(&text)?.ok_or("a line to come is blank")?;
                    log.postponed.insert((tick, LineId(id)), line.command);
                    (1, None)
                }
                StoredStatus::Open(parts, outcome) => (parts, outcome.map(Into::into)),
                StoredStatus::Ended(outcome) => (0, Some(outcome.into())),
            };
            log.entries.insert(
                LineId(id),
                LogEntry { text, outcome, parts, may_not_be_best: doubted.contains(&id) },
            );
        }
        Ok(log)
    }
}

impl From<&Outcome> for StoredOutcome {
    fn from(outcome: &Outcome) -> Self {
        match outcome {
            Outcome::Done => Self::Done,
            Outcome::Cancelled => Self::Cancelled,
            Outcome::Failed(reason) => Self::Failed(reason.to_string()),
            Outcome::Refused(reason) => Self::Refused(reason.to_string()),
        }
    }
}

impl From<StoredOutcome> for Outcome {
    fn from(outcome: StoredOutcome) -> Self {
        match outcome {
            StoredOutcome::Done => Self::Done,
            StoredOutcome::Cancelled => Self::Cancelled,
            StoredOutcome::Failed(reason) => Self::Failed(Reason::Other(reason)),
            StoredOutcome::Refused(reason) => Self::Refused(Reason::Other(reason)),
        }
    }
}
