//! The library's part of a save.

use std::collections::HashSet;

use bevy::ecs::prelude::*;
use serde_json::{Value, json};

use super::{
    content::{
        career::Appointed,
        terms::{Terms, check_extent},
    },
    mode::MODE,
    state::{collection::Away, library::Library},
    work::{shift::on_shift, visits::MOST_PRESENT},
};
use crate::{
    formats::save::{SavePart, from_json, require},
    plural::count,
    sim::{ItemId, ModeParts, Place, Roster, SimView, check_name, folded},
};

pub const PART: SavePart = SavePart { save, load, check, summary, ..SavePart::new(MODE) };

/// No figure gets here in play, and from here no sum or share of them can overflow.
const LARGEST: f64 = 1e15;

fn save(sim: SimView) -> Option<Value> {
    let is_appointed = sim.mode_part::<Appointed>().is_some();
    Some(
        json!({ "terms": sim.mode_part::<Terms>()?, "state": Library::of(sim), "is_appointed": is_appointed }),
    )
}

fn load(mut part: Value, world: &mut World) -> Result<(), String> {
    require(SimView::of(world).info().kind() == MODE, "only a library has a library's books")?;
    require(is_in_range(&part), "a figure in its library is out of range")?;
    let terms: Terms = from_json(part["terms"].take())?;
    terms.check().map_err(|(_, cause)| cause)?;
    world.resource_mut::<ModeParts>().insert(terms);
    if part["is_appointed"] == true {
        world.resource_mut::<ModeParts>().insert(Appointed);
    }
    // A draft has only its terms.
    if SimView::of(world).info().mode != MODE {
        return Ok(());
    }
    let library: Library = from_json(part["state"].take())?;
    check_extent(SimView::of(world).grid().extent())?;
    audit(SimView::of(world), &library)?;
    world.insert_resource(library);
    on_shift(world, |shift| {
        shift.reindex();
        shift.refit();
    });
    Ok(())
}

fn check(sim: SimView) -> Result<(), String> {
    require(
        sim.info().mode != MODE || (sim.mode_part::<Terms>().is_some() && sim.is_alive()),
        "its library is missing",
    )
}

fn is_in_range(value: &Value) -> bool {
    match value {
        Value::Number(number) => number.as_f64().is_some_and(|it| it.abs() <= LARGEST),
        Value::Array(values) => values.iter().all(is_in_range),
        Value::Object(values) => values.values().all(is_in_range),
        _ => true,
    }
}

/// Whether the books and the people add up.
pub fn audit(sim: SimView, library: &Library) -> Result<(), String> {
    let Library { collection, visitors, ledger, .. } = library;
    collection
        .titles
        .iter()
        .try_for_each(|title| check_name(&format!("{} ({})", title.name, u32::MAX)).map(drop))?;
    require(
        collection.titles.iter().all(|title| title.printed < u32::MAX / 2),
        "a title has too many copies",
    )?;
    let in_hand = visitors.iter().flat_map(|it| &it.books).map(|&copy| (copy, Away::WithVisitor));
    let lent = collection.due.iter().map(|&(_, copy)| (copy, Away::Lent));
    let raided = library.nights.raid.iter().map(|raid| (raid.heist.book, Away::Raided));
    let stolen = collection
        .copies
        .iter()
        .filter_map(|(&id, copy)| Some((id, copy.away.filter(|&it| it == Away::Stolen)?)));
    let away = Vec::from_iter(in_hand.chain(lent).chain(raided).chain(stolen));
    let famous = library.happening.as_ref().and_then(|it| it.famous);
    require(
        famous.is_none_or(|title| title < collection.titles.len()),
        "its famous title is missing",
    )?;
    let case = library.nights.raid.as_ref().map(|raid| raid.heist.case);
    require(
        case.is_none_or(|tile| sim.check_item_may_lie(tile).is_ok()),
        "its raid does not fit the room",
    )?;
    let is_away = |&(copy, how): &(ItemId, Away)| {
        collection.copies.get(&copy).is_some_and(|it| it.away == Some(how))
    };
    let (items, mut seen, mut names) =
        (&sim.resource::<Roster>().items, HashSet::new(), HashSet::new());
    let is_placed = collection.copies.iter().all(|(&id, copy)| {
        let is_sound = id.0 < items.next_number
            && copy.title < collection.titles.len()
            && copy.away.is_some() == (sim.place(id) == Place::Gone);
        let name = || collection.item_for(copy).name;
        is_sound
            && (copy.away.is_none()
                || (items.named(&name()).is_none_or(|it| it == id)
                    && names.insert(folded(&name()))))
    });
    let are_accounted_for = away.iter().all(|it| is_away(it) && seen.insert(it.0))
        && away.len() == collection.copies.values().filter(|it| it.away.is_some()).count();
    require(is_placed && are_accounted_for, "a book is not in exactly one place")?;
    let totals = ledger.totals();
    let left = totals.all_served() + totals.all_gave_up();
    let are_walking = visitors
        .iter()
        .all(|it| sim.grid().contains(it.tile) && it.stride.is_none_or(|it| it.elapsed < it.ticks));
    let is_modest = visitors.len() <= MOST_PRESENT
        && ledger.expected.iter().all(|&it| it <= 1_000_000)
        && ledger.reputation <= 100;
    require(
        totals.arrived.iter().sum::<u64>() == left + visitors.len() as u64
            && are_walking
            && is_modest,
        "its visitors do not add up",
    )
}

fn summary(sim: SimView) -> Option<String> {
    Some(format!(
        "day {}, {}",
        sim.time_of_day().day,
        count(Library::of(sim)?.ledger.money, "coin")
    ))
}
