//! What format 1's numbers and code names meant.

use std::{collections::HashMap, sync::LazyLock};

use serde::Deserialize;
use serde_json::{Value, json};

use super::json::{index, variant};

#[derive(Deserialize)]
struct Tables {
    needs: Vec<String>,
    colours: HashMap<String, Vec<String>>,
    reasons: HashMap<String, String>,
}

static TABLES: LazyLock<Tables> =
    LazyLock::new(|| toml::from_str(include_str!("tables.toml")).expect("the tables are tested"));

/// In the order of format 1's lists.
pub fn needs() -> impl Iterator<Item = String> {
    TABLES.needs.iter().cloned()
}

/// A kind of item, with its colour by name and not by number.
pub fn upgrade_design(old: &Value) -> Value {
    let colours = old["kind"].as_str().and_then(|kind| TABLES.colours.get(kind));
    let name = |colours: &Vec<String>| {
        colours.get(index(&old["colour"])).map_or("?".into(), String::clone)
    };
    json!({ "kind": old["kind"], "colour": colours.map(name) })
}

/// A reason in words.
pub fn reason(old: &Value) -> Option<String> {
    let (name, fields) = variant(old);
    let word = |key: &str| match if key == "0" { fields } else { &fields[key] } {
        Value::Array(tile) => tile.iter().map(Value::to_string).collect::<Vec<_>>().join(","),
        other => other.as_str().unwrap_or_default().into(),
    };
    // Text and the keys in braces take turns.
    let pieces = TABLES.reasons.get(name)?.split(['{', '}']).enumerate();
    Some(
        pieces
            .map(|(index, piece)| if index % 2 == 0 { piece.into() } else { word(piece) })
            .collect(),
    )
}
