//! How things stand, as `run` prints it and `play --report` writes it.

use std::collections::{BTreeMap, HashMap};

use serde::Serialize;

use crate::{
    formats::save,
    grid::Tile,
    registry::Registered,
    sim::{Item, ItemId, LineId, OrderLog, Outcome, Place, Roster, SimView},
};

#[derive(Debug, PartialEq, Serialize)]
pub struct Report {
    pub ticks: u64,
    pub checksum: String,
    pub characters: Vec<CharacterReport>,
    pub items: Vec<ItemReport>,
    pub orders: Vec<LineReport>,
    #[serde(flatten)]
    pub sections: BTreeMap<&'static str, Section>,
}

/// A key that a mode adds.
pub struct ReportPart {
    pub key: &'static str,
    pub section: fn(SimView) -> Option<Section>,
}

#[derive(Debug, PartialEq, Serialize)]
#[serde(transparent)]
pub struct Section {
    pub json: serde_json::Value,
    /// The same, as lines for a person.
    #[serde(skip)]
    pub text: String,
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
    /// There may be thousands, which their mode counts up.
    #[serde(skip)]
    pub is_stock: bool,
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
        let register = &self.resource::<Roster>().items;
        let mut items: Vec<ItemId> =
            self.items().chain(register.gone().map(|(id, _)| id)).collect();
        items.sort_by_cached_key(|&item| register.first_bearer(&self.item(item).name));
        let items = items.into_iter().map(|item| {
            let (at, held_by) = match self.place(item) {
                Place::On(tile) => (Some(tile), None),
                Place::HeldBy(holder) => (None, Some(self.character(holder).name.clone())),
                Place::Gone => (None, None),
            };
            let Item { name, design } = self.item(item);
            ItemReport { name: name.clone(), at, held_by, is_stock: design.kind.stock }
        });
        Report {
            ticks: self.ticks(),
            checksum: save::checksum(self),
            characters: characters.collect(),
            items: items.collect(),
            orders: self.line_reports(),
            sections: ReportPart::all()
                .filter_map(|part| Some((part.key, (part.section)(self)?)))
                .collect(),
        }
    }

    fn line_reports(self) -> Vec<LineReport> {
        let under_way: HashMap<LineId, _> = self
            .residents()
            .filter_map(|resident| {
                let orders = resident.orders();
                let wait = orders.aside.as_ref().map(|aside| &aside.wait).or(orders.wait.as_ref());
                Some((orders.players().next()?.line?, wait.map(|wait| &wait.reason)))
            })
            .collect();
        let entries = self.resource::<OrderLog>().entries.iter();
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
