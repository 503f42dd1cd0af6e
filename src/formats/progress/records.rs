//! The records of all the modes together.

use std::any::Any;

use toml::Table;

use super::record::{AnyRecord, Record, RecordKind};
use crate::registry::Registered;

const UNREGISTERED: &str = "a mode registers the record that it uses";

#[derive(Clone, Debug, PartialEq)]
pub struct Progress {
    /// One for each [`RecordKind`], in their order.
    pub(super) records: Vec<Box<dyn AnyRecord>>,
    /// The records of modes that this build lacks, kept for one that has them.
    pub(super) unknown: Table,
    /// The same, from a file of format 1. Only their own mode can upgrade them.
    pub(super) unknown_of_format_1: Table,
}

impl Default for Progress {
    fn default() -> Self {
        let records = RecordKind::all().map(|kind| (kind.empty)()).collect();
        Self { records, unknown: Table::new(), unknown_of_format_1: Table::new() }
    }
}

impl Progress {
    /// Cheap enough for every frame.
    pub fn get<R: Record>(&self) -> &R {
        let mut records = self.records.iter();
        records.find_map(|record| (&**record as &dyn Any).downcast_ref()).expect(UNREGISTERED)
    }

    pub fn update<R: Record, T>(&mut self, change: impl FnOnce(&mut R) -> T) -> T {
        let mut records = self.records.iter_mut();
        let record = records.find_map(|record| (&mut **record as &mut dyn Any).downcast_mut());
        change(record.expect(UNREGISTERED))
    }

    /// Takes in whatever the other has done better, as a second copy of the game may have.
    pub fn merge(&mut self, other: Self) {
        for (ours, theirs) in self.records.iter_mut().zip(other.records) {
            ours.merge_any(theirs);
        }
        self.unknown.extend(other.unknown);
        self.unknown_of_format_1.extend(other.unknown_of_format_1);
    }
}
