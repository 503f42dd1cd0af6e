//! The two lines of JSON in a save.

use std::collections::BTreeMap;

use serde::Deserialize;
use serde_json::{Map, Value, json, value::RawValue};

use super::{
    json::{Text, list, object, parse},
    log::Ledger,
    snapshot::Snapshot,
};
use crate::{
    formats::save::{header::Header, part::SavePart},
    plural::count,
    registry::Registered,
    sim::Mode,
};

pub fn header(bytes: &[u8]) -> serde_json::Result<Header> {
    let old: Value = serde_json::from_slice(bytes)?;
    let mut header = Header::deserialize(&old)?;
    // Every header had these, and only the first mode showed them.
    let summary = format!("day {}, {}", old["day"], count(&old["hearts"], "heart"));
    header.summary = (header.mode == Mode::default()).then_some(summary);
    Ok(header)
}

#[derive(Deserialize)]
struct Game<'a> {
    scenery: Value,
    #[serde(borrow)]
    ledger: Ledger<'a>,
    snapshot: &'a RawValue,
}

/// The parts of a snapshot that may be long.
#[derive(Deserialize)]
struct Lists<'a> {
    #[serde(borrow)]
    characters: Vec<&'a RawValue>,
    items: Vec<&'a RawValue>,
    furniture: Text,
    history: History<'a>,
}

#[derive(Deserialize)]
struct History<'a> {
    #[serde(borrow)]
    done: Vec<Vec<&'a RawValue>>,
    undone: Vec<Vec<&'a RawValue>>,
}

pub fn game(bytes: &[u8]) -> serde_json::Result<Text> {
    let Game { scenery, ledger, snapshot } = serde_json::from_slice(bytes)?;
    let Lists { characters, items, furniture, history } = serde_json::from_str(snapshot.get())?;
    let mut rest: BTreeMap<String, &RawValue> = serde_json::from_str(snapshot.get())?;
    rest.retain(|key, _| !["characters", "items", "furniture", "history"].contains(&key.as_str()));
    let mut old = json!({ "scenery": scenery });
    old["snapshot"] = rest.into_iter().map(|(key, value)| (key, parse(value))).collect();

    let parts = SavePart::all()
        .filter_map(|part| Some((part.mode.to_string(), (part.from_format_1)(&mut old)?)));
    let modes: Map<_, _> = parts.collect();
    let snapshot = Snapshot::new(characters, items, &old["snapshot"]);
    let lists = [
        ("furniture", furniture),
        ("characters", snapshot.characters()),
        ("items", snapshot.items()),
        ("done", snapshot.strokes(&history.done)),
        ("undone", snapshot.strokes(&history.undone)),
    ];
    let game = object(short_fields(&old["snapshot"], modes), lists);
    Ok(object(json!({ "info": old["scenery"] }), [("log", ledger.upgrade()), ("game", game)]))
}

fn short_fields(game: &Value, modes: Map<String, Value>) -> Value {
    let (life, planning) = (&game["life"], &game["planning"]);
    let or_zero = |value: &Value| if value.is_null() { json!(0) } else { value.clone() };
    json!({
        "ticks": game["ticks"],
        "revision": game["revision"],
        "adjacency": game["adjacency"],
        "map": game["map"],
        "upstairs": list(&game["upstairs"]),
        "is_alive": life["household"]["is_alive"],
        "free_will": life["household"]["free_will"],
        "age": life["household"]["age"],
        "rng": life["dice"],
        "routing": {
            "changed": list(&game["changed"]),
            "trusted_from": or_zero(&planning["trusted_from"]),
            "scented_revision": or_zero(&planning["scented"]["revision"]),
            "scented": list(&planning["scented"]["goals"]),
        },
        "modes": modes,
    })
}
