//! Reading and writing JSON of no fixed shape.
//!
//! A `Value` takes some forty times the memory of its text. So the long lists stay as text, and
//! only one row at a time becomes a `Value`.

use std::collections::BTreeMap;

use serde::Serialize;
use serde_json::{
    Value,
    value::{RawValue, to_raw_value},
};

pub use crate::formats::json::list;

pub type Text = Box<RawValue>;

pub fn parse(text: &RawValue) -> Value {
    serde_json::from_str(text.get()).unwrap_or_default()
}

pub fn text(value: impl Serialize) -> Text {
    to_raw_value(&value).expect("every key is text")
}

pub fn rows(rows: impl Iterator<Item = impl Serialize>) -> Text {
    text(rows.map(text).collect::<Vec<_>>())
}

/// An object with the keys of `short`, and the `long` ones too.
pub fn object<const N: usize>(short: Value, long: [(&str, Text); N]) -> Text {
    let short = short.as_object().into_iter().flatten();
    text(short.map(|(key, it)| (key.as_str(), text(it))).chain(long).collect::<BTreeMap<_, _>>())
}

/// The name and the fields of an enum's value.
pub fn variant(value: &Value) -> (&str, &Value) {
    let with_fields = value.as_object().and_then(|map| map.iter().next());
    with_fields.map_or((value.as_str().unwrap_or_default(), &Value::Null), |(name, it)| (name, it))
}

pub fn index(value: &Value) -> usize {
    value.as_u64().and_then(|number| number.try_into().ok()).unwrap_or(usize::MAX)
}
