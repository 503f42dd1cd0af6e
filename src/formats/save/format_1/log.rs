//! The order lines.

use std::collections::HashMap;

use serde::{Deserialize, de::IgnoredAny};
use serde_json::{Value, json, value::RawValue};

use super::{
    json::{Text, object, parse, rows, variant},
    tables::reason,
};

#[derive(Deserialize)]
pub struct Ledger<'a> {
    #[serde(borrow)]
    entries: Vec<(u64, &'a RawValue)>,
    lines_given: Value,
    submissions: Value,
    /// By tick and line.
    postponed: Vec<((u64, u64), IgnoredAny)>,
}

impl Ledger<'_> {
    pub fn upgrade(self) -> Text {
        let due: HashMap<_, _> = self.postponed.iter().map(|&((tick, id), _)| (id, tick)).collect();
        let mut doubted = Vec::new();
        let lines = rows(self.entries.iter().map(|&(id, entry)| {
            let entry = parse(entry);
            doubted.extend((entry["may_not_be_best"] == true).then_some(id));
            let outcome = match variant(&entry["outcome"]) {
                (name @ ("Failed" | "Refused"), cause) => json!({ name: reason(cause) }),
                _ => entry["outcome"].clone(),
            };
            let status = match due.get(&id) {
                Some(tick) => json!({ "Postponed": tick }),
                None => json!({ "Open": [entry["parts"], outcome] }),
            };
            json!([id, entry["text"], status])
        }));
        let rest = json!({
            "lines_given": self.lines_given,
            "submissions": self.submissions,
            "doubted": doubted,
        });
        object(rest, [("lines", lines)])
    }
}
