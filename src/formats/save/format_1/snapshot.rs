//! The people, the items, and the edits that speak of them.

use std::collections::HashSet;

use serde_json::{Map, Value, json, value::RawValue};

use super::{
    json::{Text, index, list, object, parse, rows, text, variant},
    tables::{needs, reason, upgrade_design},
};
use crate::{formats::save::part::SavePart, registry::Registered};

/// Format 1 kept everyone and everything that there had ever been, with its place as its id.
pub struct Snapshot<'a> {
    characters: Vec<&'a RawValue>,
    items: Vec<&'a RawValue>,
    /// Format 1 left to a mode's rules who was a captive, so the mode adds this.
    first_captive: usize,
    freed: HashSet<usize>,
    used_up: HashSet<usize>,
}

impl<'a> Snapshot<'a> {
    pub fn new(characters: Vec<&'a RawValue>, items: Vec<&'a RawValue>, rest: &Value) -> Self {
        let ids = |ids: &Value| list(ids).iter().map(index).collect();
        Self {
            characters,
            items,
            first_captive: index(&rest["first_captive"]),
            freed: ids(&rest["freed"]),
            used_up: ids(&rest["life"]["used_up"]),
        }
    }

    pub fn characters(&self) -> Text {
        register(&self.characters, |id, old| {
            if old["at"].is_null() {
                let character = &old["character"];
                return Row::Gone(json!([id, [character["name"], character["look"]], false]));
            }
            let (orders, wait) = (&old["orders"], &old["orders"]["wait"]);
            let queue = list(&orders["queue"]).iter().map(|it| json!([it["task"], it["line"]]));
            let wait = wait.is_object().then(|| json!([reason(&wait["reason"]), wait["revision"]]));
            Row::Present(json!([id, {
                "person": self.person(id, old),
                "at": old["at"],
                "holding": old["hands"]["items"],
                "busy": old["hands"]["busy"],
                "orders": { "queue": Value::from_iter(queue), "wait": wait, "spent": orders["spent"] },
                "plan": old["plan"],
            }]))
        })
    }

    fn person(&self, id: usize, old: &Value) -> Value {
        let (walker, mind) = (&old["walker"], &old["mind"]);
        let by_need = |values| needs().zip(list(values));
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
            "captive": id >= self.first_captive && !self.freed.contains(&id),
            "freed": self.freed.contains(&id),
        })
    }

    pub fn items(&self) -> Text {
        register(&self.items, |id, old| match &old[1] {
            place if place == "Gone" => {
                Row::Gone(json!([id, item(old), self.used_up.contains(&id)]))
            }
            place => Row::Present(json!([id, [item(old), place]])),
        })
    }

    pub fn strokes(&self, old: &[Vec<&RawValue>]) -> Text {
        rows(old.iter().map(|stroke| self.stroke(stroke)))
    }

    fn stroke(&self, old: &[&RawValue]) -> Text {
        let mut old = old.iter().copied().map(parse).peekable();
        rows(std::iter::from_fn(|| {
            let edit = old.next()?;
            let moved = old.peek().and_then(|next| as_move(&edit, next));
            old.next_if(|_| moved.is_some());
            moved.or_else(|| Some(self.edit(&edit)))
        }))
    }

    /// An edit that removed someone or something now holds it.
    fn edit(&self, old: &Value) -> Value {
        let (verb, thing) = variant(old);
        let (sort, fields) = variant(thing);
        let id = index(&fields[0]);
        let row = |rows: &[&RawValue]| rows.get(id).copied().map(parse).unwrap_or_default();
        let held = match sort {
            "Item" => {
                (verb == "Remove" && !self.used_up.contains(&id)).then(|| item(&row(&self.items)))
            }
            "Character" => (verb == "Remove").then(|| self.person(id, &row(&self.characters))),
            _ => {
                let of_mode = SavePart::all().find_map(|part| (part.thing_from_format_1)(thing));
                return of_mode.map_or_else(|| old.clone(), |thing| json!({ verb: thing }));
            }
        };
        json!({ verb: { sort: [id, fields[1], held] } })
    }
}

fn item(old: &Value) -> Value {
    json!([old[0]["name"], upgrade_design(&old[0]["design"])])
}

/// A move was a removal, and then an addition of the same thing.
fn as_move(first: &Value, second: &Value) -> Option<Value> {
    ["Item", "Character"].into_iter().find_map(|sort| {
        let (from, to) = (first["Remove"].get(sort)?, second["Add"].get(sort)?);
        (from[0] == to[0]).then(|| json!({ format!("Move{sort}"): [from[0], from[1], to[1]] }))
    })
}

enum Row {
    Present(Value),
    Gone(Value),
}

fn register(old: &[&RawValue], upgrade: impl Fn(usize, &Value) -> Row) -> Text {
    let (mut present, mut gone) = (Vec::new(), Vec::new());
    for (id, row) in old.iter().enumerate() {
        match upgrade(id, &parse(row)) {
            Row::Present(row) => present.push(text(row)),
            Row::Gone(row) => gone.push(text(row)),
        }
    }
    let rest = json!({ "next_id": old.len(), "replaced": [], "namesakes": [] });
    object(rest, [("present", text(present)), ("gone", text(gone))])
}
