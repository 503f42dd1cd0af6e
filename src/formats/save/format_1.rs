//! Upgrades a save of format 1 to the JSON of format 2.
//!
//! It goes by the JSON alone, so no change to the simulation can spoil it. Whatever is missing
//! reads as null, and is reported when the result is read.

use std::{
    collections::{HashMap, HashSet},
    sync::LazyLock,
};

use serde::Deserialize;
use serde_json::{Map, Value, json};

use super::{header::Header, part::SavePart, stored::SavedGame};
use crate::{plural::count, registry::Registered, sim::Mode};

#[derive(Deserialize)]
struct Tables {
    needs: Vec<String>,
    colours: HashMap<String, Vec<String>>,
    reasons: HashMap<String, String>,
}

static TABLES: LazyLock<Tables> =
    LazyLock::new(|| toml::from_str(include_str!("format_1.toml")).expect("the tables are tested"));

pub fn header(bytes: &[u8]) -> serde_json::Result<Header> {
    let old: Value = serde_json::from_slice(bytes)?;
    let mut header = Header::deserialize(&old)?;
    // Every header had these, and only the first mode showed them.
    let summary = format!("day {}, {}", old["day"], count(&old["hearts"], "heart"));
    header.summary = (header.mode == Mode::default()).then_some(summary);
    Ok(header)
}

pub fn game(bytes: &[u8]) -> serde_json::Result<SavedGame> {
    let mut old: Value = serde_json::from_slice(bytes)?;
    let parts = SavePart::all()
        .filter_map(|part| Some((part.mode.to_string(), (part.from_format_1)(&mut old)?)));
    let modes: Map<_, _> = parts.collect();
    let snapshot = Snapshot::of(&old["snapshot"]);
    let (game, life) = (snapshot.json, &snapshot.json["life"]);
    let or = |value: &Value, if_null: Value| if value.is_null() { if_null } else { value.clone() };
    serde_json::from_value(json!({
        "info": old["scenery"],
        "log": log(&old["ledger"]),
        "game": {
            "ticks": game["ticks"],
            "revision": game["revision"],
            "adjacency": game["adjacency"],
            "map": game["map"],
            "upstairs": list(&game["upstairs"]),
            "furniture": game["furniture"],
            "characters": snapshot.characters(),
            "items": snapshot.items(),
            "done": snapshot.strokes(&game["history"]["done"]),
            "undone": snapshot.strokes(&game["history"]["undone"]),
            "is_alive": life["household"]["is_alive"],
            "free_will": life["household"]["free_will"],
            "age": life["household"]["age"],
            "rng": life["dice"],
            "routing": {
                "changed": list(&game["changed"]),
                "trusted_from": or(&game["planning"]["trusted_from"], json!(0)),
                "scented_revision": or(&game["planning"]["scented"]["revision"], json!(0)),
                "scented": list(&game["planning"]["scented"]["goals"]),
            },
            "modes": modes,
        },
    }))
}

/// A kind of item, with its colour by name and not by number.
pub fn upgrade_design(old: &Value) -> Value {
    let colours = old["kind"].as_str().and_then(|kind| TABLES.colours.get(kind));
    let name = |colours: &Vec<String>| {
        colours.get(index(&old["colour"])).map_or("?".into(), String::clone)
    };
    json!({ "kind": old["kind"], "colour": colours.map(name) })
}

/// Format 1 kept everyone and everything that there had ever been, with its place as its id.
struct Snapshot<'a> {
    json: &'a Value,
    freed: HashSet<usize>,
    used_up: HashSet<usize>,
}

impl<'a> Snapshot<'a> {
    fn of(json: &'a Value) -> Self {
        let ids = |ids: &Value| list(ids).iter().map(index).collect();
        Self { json, freed: ids(&json["freed"]), used_up: ids(&json["life"]["used_up"]) }
    }

    fn characters(&self) -> Value {
        let all = list(&self.json["characters"]);
        let (gone, present): (Vec<_>, Vec<_>) =
            all.iter().enumerate().partition(|(_, old)| old["at"].is_null());
        let present = present.into_iter().map(|(id, old)| {
            let (orders, wait) = (&old["orders"], &old["orders"]["wait"]);
            let queue = list(&orders["queue"]).iter().map(|it| json!([it["task"], it["line"]]));
            let wait = wait.is_object().then(|| json!([reason(&wait["reason"]), wait["revision"]]));
            json!([id, {
                "person": self.person(id),
                "at": old["at"],
                "holding": old["hands"]["items"],
                "busy": old["hands"]["busy"],
                "orders": { "queue": Value::from_iter(queue), "wait": wait, "spent": orders["spent"] },
                "plan": old["plan"],
            }])
        });
        let gone = gone.into_iter().map(|(id, old)| {
            json!([id, [old["character"]["name"], old["character"]["look"]], false])
        });
        register(all.len(), present.collect(), gone.collect())
    }

    /// A mode may have marked them `captive`, which format 1 left to its rules.
    fn person(&self, id: usize) -> Value {
        let old = &self.json["characters"][id];
        let (walker, mind) = (&old["walker"], &old["mind"]);
        let by_need = |values| TABLES.needs.iter().cloned().zip(list(values));
        let lacks = by_need(&mind["lacks"]).filter(|(_, lack)| !lack.is_null());
        json!({
            "name": old["character"]["name"],
            "look": old["character"]["look"],
            "walker": {
                "step": walker["step"],
                "facing": walker["facing"],
                "steps": walker["steps"],
                "soda": walker["gait"]["soda"].as_u64().unwrap_or(0),
                "skates": walker["gait"]["skates"] == true,
            },
            "needs": Map::from_iter(by_need(&old["needs"]["levels"]).map(|(need, level)| (need, level.clone()))),
            "comfort": old["needs"]["comfort"],
            "mind": {
                "thinks_at": mind["thinks_at"],
                "ordered_at": mind["ordered_at"],
                "finished_with": mind["finished_with"],
                "trek": mind["trek"],
                "lacks": Map::from_iter(lacks.map(|(need, lack)| (need, lack["revision"].clone()))),
            },
            "captive": old["captive"] == true && !self.freed.contains(&id),
            "freed": self.freed.contains(&id),
        })
    }

    fn items(&self) -> Value {
        let all = list(&self.json["items"]);
        let (gone, present): (Vec<_>, Vec<_>) =
            all.iter().enumerate().partition(|(_, old)| old[1] == "Gone");
        let present = present.into_iter().map(|(id, old)| json!([id, [self.item(id), old[1]]]));
        let gone =
            gone.into_iter().map(|(id, _)| json!([id, self.item(id), self.used_up.contains(&id)]));
        register(all.len(), present.collect(), gone.collect())
    }

    fn item(&self, id: usize) -> Value {
        let old = &self.json["items"][id][0];
        json!([old["name"], upgrade_design(&old["design"])])
    }

    fn strokes(&self, old: &Value) -> Value {
        list(old).iter().map(|stroke| self.stroke(list(stroke))).collect()
    }

    fn stroke(&self, mut old: &[Value]) -> Value {
        let mut edits = Vec::new();
        while let [edit, rest @ ..] = old {
            let moved = rest.first().and_then(|next| as_move(edit, next));
            old = &rest[usize::from(moved.is_some())..];
            edits.push(moved.unwrap_or_else(|| self.edit(edit)));
        }
        edits.into()
    }

    /// An edit that removed someone or something now holds it.
    fn edit(&self, old: &Value) -> Value {
        let (verb, thing) = variant(old);
        let (sort, fields) = variant(thing);
        let id = index(&fields[0]);
        let held = match sort {
            "Item" => (verb == "Remove" && !self.used_up.contains(&id)).then(|| self.item(id)),
            "Character" => (verb == "Remove").then(|| self.person(id)),
            _ => return old.clone(),
        };
        json!({ verb: { sort: [id, fields[1], held] } })
    }
}

/// A move was a removal, and then an addition of the same thing.
fn as_move(first: &Value, second: &Value) -> Option<Value> {
    ["Item", "Character"].into_iter().find_map(|sort| {
        let (from, to) = (first["Remove"].get(sort)?, second["Add"].get(sort)?);
        (from[0] == to[0]).then(|| json!({ format!("Move{sort}"): [from[0], from[1], to[1]] }))
    })
}

fn register(next_id: usize, present: Value, gone: Value) -> Value {
    json!({ "next_id": next_id, "present": present, "gone": gone, "replaced": [], "namesakes": [] })
}

fn log(old: &Value) -> Value {
    let due: HashMap<_, _> =
        list(&old["postponed"]).iter().map(|row| (index(&row[0][1]), &row[0][0])).collect();
    let entries = list(&old["entries"]);
    let lines = entries.iter().map(|row| {
        let (id, entry) = (&row[0], &row[1]);
        let outcome = match variant(&entry["outcome"]) {
            (name @ ("Failed" | "Refused"), cause) => json!({ name: reason(cause) }),
            _ => entry["outcome"].clone(),
        };
        let status = match due.get(&index(id)) {
            Some(tick) => json!({ "Postponed": tick }),
            None => json!({ "Open": [entry["parts"], outcome] }),
        };
        json!([id, entry["text"], status])
    });
    let doubted = entries.iter().filter(|row| row[1]["may_not_be_best"] == true);
    json!({
        "lines_given": old["lines_given"],
        "lines": Value::from_iter(lines),
        "submissions": old["submissions"],
        "doubted": Value::from_iter(doubted.map(|row| row[0].clone())),
    })
}

/// A reason in words.
fn reason(old: &Value) -> Option<String> {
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

/// The name and the fields of an enum's value.
fn variant(value: &Value) -> (&str, &Value) {
    let with_fields = value.as_object().and_then(|map| map.iter().next());
    with_fields.map_or((value.as_str().unwrap_or_default(), &Value::Null), |(name, it)| (name, it))
}

pub fn list(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}

fn index(value: &Value) -> usize {
    value.as_u64().map_or(usize::MAX, |number| number as usize)
}
