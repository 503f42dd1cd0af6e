//! What a mode provides to have its progress kept.

use std::{any::Any, fmt::Debug};

use serde::{Serialize, de::DeserializeOwned};
use toml::{Table, Value};

/// A mode's part of the progress file. Its serialised shape is part of the file's format.
pub trait Record:
    Any + Clone + Debug + Default + PartialEq + Send + Sync + Serialize + DeserializeOwned
{
    /// The name of its table.
    const KEY: &str;
    /// Format 1 had no table for each mode, and these of its keys were this mode's.
    const FORMAT_1_KEYS: &[&str] = &[];

    /// Takes in whatever the other has done better, as a second copy of the game may have.
    fn merge(&mut self, other: Self);

    /// Refuses values that no play could have given.
    fn check(&self) -> Result<(), String> {
        Ok(())
    }

    /// The table holds some of [`Self::FORMAT_1_KEYS`], and nothing else.
    fn from_format_1(table: Table) -> Result<Self, toml::de::Error> {
        table.try_into()
    }
}

/// The hook by which a mode registers its [`Record`].
pub struct RecordKind {
    pub(super) format_1_keys: &'static [&'static str],
    pub(super) empty: fn() -> Box<dyn AnyRecord>,
}

impl RecordKind {
    pub const fn of<R: Record>() -> Self {
        Self { format_1_keys: R::FORMAT_1_KEYS, empty: || Box::new(R::default()) }
    }
}

/// A [`Record`] whose type is not known. Two of different types never merge, and are unequal.
pub(super) trait AnyRecord: Any + Debug + Send + Sync {
    fn key(&self) -> &'static str;
    fn boxed_clone(&self) -> Box<dyn AnyRecord>;
    fn equals(&self, other: &dyn AnyRecord) -> bool;
    fn merge_any(&mut self, other: Box<dyn AnyRecord>);
    fn merge_stored(&mut self, stored: Value) -> Result<(), String>;
    fn merge_format_1(&mut self, stored: Table) -> Result<(), String>;
    /// Nothing if it is empty.
    fn stored(&self) -> Option<Result<Value, toml::ser::Error>>;
}

impl<R: Record> AnyRecord for R {
    fn key(&self) -> &'static str {
        R::KEY
    }

    fn boxed_clone(&self) -> Box<dyn AnyRecord> {
        Box::new(self.clone())
    }

    fn equals(&self, other: &dyn AnyRecord) -> bool {
        (other as &dyn Any).downcast_ref() == Some(self)
    }

    fn merge_any(&mut self, other: Box<dyn AnyRecord>) {
        if let Ok(other) = (other as Box<dyn Any>).downcast() {
            self.merge(*other);
        }
    }

    fn merge_stored(&mut self, stored: Value) -> Result<(), String> {
        checked(stored.try_into()).map(|record| self.merge(record))
    }

    fn merge_format_1(&mut self, stored: Table) -> Result<(), String> {
        checked(R::from_format_1(stored)).map(|record| self.merge(record))
    }

    fn stored(&self) -> Option<Result<Value, toml::ser::Error>> {
        (*self != R::default()).then(|| Value::try_from(self))
    }
}

impl Clone for Box<dyn AnyRecord> {
    fn clone(&self) -> Self {
        (**self).boxed_clone()
    }
}

impl PartialEq for dyn AnyRecord {
    fn eq(&self, other: &Self) -> bool {
        self.equals(other)
    }
}

fn checked<R: Record>(read: Result<R, toml::de::Error>) -> Result<R, String> {
    let record = read.map_err(|error| error.message().to_owned())?;
    record.check().map(|()| record)
}
