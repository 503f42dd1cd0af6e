//! What stops the library from working at all.

use super::floorplan::Floorplan;
use crate::{
    modes::library::{
        content::fittings::Purpose,
        state::{collection::SHELF_ROOM, library::Library},
    },
    sim::{Goal, Resident, SimView, TileMap},
};

/// The worst first.
pub fn troubles(sim: SimView) -> Vec<&'static str> {
    let Some(Library { collection, visitors, staff, ledger, .. }) = Library::of(sim) else {
        return Vec::new();
    };
    let (plan, map) = (sim.resource::<Floorplan>(), sim.resource::<TileMap>());
    let has_door = !plan.entrances.is_empty();
    let is_sealed =
        has_door && plan.desks.is_empty() && plan.shelves.is_empty() && map.bookcases > 0;
    let is_cut_off = |who: Resident| {
        !plan.entrances.iter().any(|&door| map.has_way(who.tile, Goal::StandOn(door)))
    };
    let is_full = collection.copies.len()
        > plan.shelves.len() * SHELF_ROOM + plan.places_for(Purpose::Case).count();
    let is_sealed_in =
        |book| collection.lair_of(sim, book).is_some_and(|it| plan.steps_from_door(it).is_none());
    let troubles = [
        (ledger.is_closed_down(), "The college has closed the library, after five days in debt"),
        (!has_door, "Nobody can come in. Build a doormat, under Decor, and keep it clear"),
        (is_sealed, "The door is sealed off. Open a way from the doormat"),
        (staff.is_empty(), "Nobody works here. Hire someone, under Staff"),
        (
            has_door && !is_sealed && plan.desks.is_empty(),
            "Borrowers cannot get to an issue desk. Build one, or open a way to it",
        ),
        (has_door && sim.residents().any(is_cut_off), "A member of staff is shut in"),
        (visitors.iter().any(|it| it.is_stuck), "A visitor is shut in"),
        (
            has_door && !is_sealed && is_full,
            "There is no free shelf, since lent books keep their places. Build a bookcase",
        ),
        (
            ledger.money < 0 && !ledger.is_closed_down(),
            "The library is in debt. Sell something, or borrow under Report",
        ),
        (
            has_door && collection.rare_books().any(is_sealed_in),
            "A rare book is shut in. No scholar can have it, and it counts for no goal",
        ),
    ];
    troubles.into_iter().filter_map(|(is_so, words)| is_so.then_some(words)).collect()
}
