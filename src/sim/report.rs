//! How things stand, as `run` prints it and `play --report` writes it.

use std::collections::HashMap;

use serde::Serialize;

use super::{
    Mode, Place, SimView,
    ledger::{Ledger, LineId, Outcome},
};
use crate::grid::Tile;

#[derive(Debug, PartialEq, Serialize)]
pub struct Report {
    pub ticks: u64,
    pub checksum: String,
    pub characters: Vec<CharacterReport>,
    pub items: Vec<ItemReport>,
    pub orders: Vec<LineReport>,
    /// In Rush Hour.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub students: Option<StudentReport>,
}

#[derive(Debug, PartialEq, Serialize)]
pub struct StudentReport {
    pub wanted: usize,
    pub inside: usize,
    pub stuck: usize,
    pub books_a_minute: u32,
}

#[derive(Debug, PartialEq, Serialize)]
pub struct CharacterReport {
    pub name: String,
    pub at: Tile,
    pub steps: u64,
    pub carrying: Vec<String>,
}

#[derive(Debug, PartialEq, Serialize)]
pub struct ItemReport {
    pub name: String,
    pub at: Option<Tile>,
    pub held_by: Option<String>,
}

#[derive(Debug, PartialEq, Serialize)]
pub struct LineReport {
    pub text: String,
    pub status: Status,
    pub reason: Option<String>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub may_not_be_best: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Status {
    Queued,
    Active,
    Waiting,
    Done,
    Failed,
    Cancelled,
    Refused,
}

impl Report {
    pub fn has_trouble(&self) -> bool {
        self.orders
            .iter()
            .any(|line| matches!(line.status, Status::Waiting | Status::Failed | Status::Refused))
    }
}

impl SimView<'_> {
    pub fn report(self) -> Report {
        let characters = self.residents().map(|resident| CharacterReport {
            name: resident.name().into(),
            at: resident.tile,
            steps: resident.walker().steps,
            carrying: resident
                .carrying()
                .iter()
                .map(|&item| self.item(item).name.clone())
                .collect(),
        });
        let items = self.items().map(|item| {
            let (at, held_by) = match self.place(item) {
                Place::On(tile) => (Some(tile), None),
                Place::HeldBy(holder) => (None, Some(self.character(holder).name.clone())),
                Place::Gone => (None, None),
            };
            ItemReport { name: self.item(item).name.clone(), at, held_by }
        });
        Report {
            ticks: self.ticks(),
            checksum: self.snapshot().checksum(),
            characters: characters.collect(),
            items: items.collect(),
            orders: self.line_reports(),
            students: (self.info().mode == Mode::RushHour).then(|| StudentReport {
                wanted: self.students_wanted(),
                inside: self.students().len(),
                stuck: self.students_stuck(),
                books_a_minute: self.books_a_minute(),
            }),
        }
    }

    fn line_reports(self) -> Vec<LineReport> {
        let under_way: HashMap<LineId, _> = self
            .residents()
            .filter_map(|resident| {
                Some((resident.orders().queue.front()?.line?, resident.waiting_because()))
            })
            .collect();
        let entries = self.resource::<Ledger>().entries.iter();
        entries
            .map(|(line, entry)| {
                let outcome = entry.outcome.as_ref().filter(|_| entry.parts == 0);
                let (status, reason) = match (outcome, under_way.get(line)) {
                    (Some(Outcome::Done), _) => (Status::Done, None),
                    (Some(Outcome::Cancelled), _) => (Status::Cancelled, None),
                    (Some(Outcome::Failed(reason)), _) => (Status::Failed, Some(reason)),
                    (Some(Outcome::Refused(reason)), _) => (Status::Refused, Some(reason)),
                    (None, Some(&Some(reason))) => (Status::Waiting, Some(reason)),
                    (None, Some(None)) => (Status::Active, None),
                    (None, None) => (Status::Queued, None),
                };
                LineReport {
                    text: entry.text.clone(),
                    status,
                    reason: reason.map(ToString::to_string),
                    may_not_be_best: entry.may_not_be_best,
                }
            })
            .collect()
    }
}
