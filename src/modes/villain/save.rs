//! Villain's part of a save.

use bevy::ecs::prelude::*;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::{
    mark::PlaceMarker,
    markings::{Markings, bookcases_left, bookcases_spent},
    mode::MODE,
};
use crate::{
    formats::save::{SavePart, from_json, list, require, to_json},
    grid::Tile,
    sim::{Edit, ModeParts, SimView, Thing},
};

pub const PART: SavePart = SavePart {
    save,
    load,
    check,
    allows_edit,
    from_format_1,
    thing_from_format_1,
    ..SavePart::new(MODE)
};

#[derive(Serialize, Deserialize)]
struct StoredMarkings {
    /// Each by its name in level files.
    markers: Vec<(Tile, String)>,
    budget: usize,
}

fn save(sim: SimView) -> Option<Value> {
    let markings = sim.mode_part::<Markings>()?;
    let markers = markings.iter().map(|(tile, marker)| (tile, marker.to_string())).collect();
    Some(to_json(StoredMarkings { markers, budget: markings.budget }))
}

fn load(part: Value, world: &mut World) -> Result<(), String> {
    let StoredMarkings { markers, budget } = from_json(part)?;
    let markers = markers.into_iter().map(|(tile, name)| Ok((tile, name.parse()?)));
    let markers = markers.collect::<Result<_, String>>()?;
    world.resource_mut::<ModeParts>().insert(Markings { markers, budget });
    Ok(())
}

fn check(sim: SimView) -> Result<(), String> {
    let markings = sim.mode_part::<Markings>();
    if sim.info().kind() != MODE {
        return require(markings.is_none(), "only a Villain level has markers");
    }
    let markings = markings.ok_or("a Villain level needs a budget")?;
    require(sim.grid().floors() == 1, "a Villain level has one floor")?;
    let is_deserted = sim.residents().len() + sim.items().len() == 0;
    require(is_deserted, "a Villain level has no characters or items")?;
    markings.check_budget(bookcases_spent(sim))?;
    markings.iter().try_for_each(|(tile, marker)| {
        let fits = PlaceMarker(marker, tile).check_fits(sim);
        fits.map_err(|reason| format!("{marker} cannot be at {tile}. {reason}"))
    })?;
    let has_ends = sim.info().mode != MODE || markings.has_start_and_finish();
    require(has_ends, "a Villain level needs a start and a finish")
}

fn allows_edit(sim: SimView, edit: &Edit) -> bool {
    match edit {
        Edit::Add(Thing::Piece(..)) => sim.info().mode != MODE || bookcases_left(sim) > 0,
        Edit::Add(Thing::Wall(_)) | Edit::Remove(Thing::Wall(_)) => sim.info().mode != MODE,
        Edit::Add(thing) => thing
            .as_mode::<PlaceMarker>()
            .is_none_or(|mark| sim.info().kind() == MODE && mark.check_fits(sim).is_ok()),
        _ => true,
    }
}

/// The markers in the history become order lines.
fn thing_from_format_1(old: &Value) -> Option<Value> {
    let [marker, tile] = list(&old["Marker"]) else {
        return None;
    };
    Some(json!({ "Line": format!("mark {} {},{}", marker_name(marker), tile[0], tile[1]) }))
}

fn from_format_1(old: &mut Value) -> Option<Value> {
    let markings = &old["snapshot"]["markings"];
    let markers =
        list(&markings["markers"]).iter().map(|row| json!([row[0], marker_name(&row[1])]));
    let is_villain = ["mode", "draft_of"].iter().any(|key| old["scenery"][key] == MODE.0);
    is_villain.then(|| json!({ "markers": Value::from_iter(markers), "budget": markings.get("budget").unwrap_or(&json!(0)) }))
}

fn marker_name(old: &Value) -> String {
    let text = |value: &Value| value.as_str().map_or_else(|| value.to_string(), String::from);
    match old.as_object().and_then(|marker| marker.iter().next()) {
        None => text(old),
        Some((kind, number)) if number.is_number() => format!("{kind}-{number}"),
        Some((kind, side)) if kind == "start" && side == "hero" => kind.clone(),
        Some((kind, side)) => format!("{}-{kind}", text(side)),
    }
}
