//! What building costs, and what selling gives back.

use super::{fittings::price_of, ledger::Account, state::Library};
use crate::sim::{DAY_TICKS, Edit, Purchase, SimView, Tariff, Thing};

const COINS_A_TILE: u32 = 12;
/// Selling a piece that was not bought today loses one part in this many of its price.
const WEAR: u32 = 4;

pub const TARIFF: Tariff = Tariff {
    unit: "coin",
    funds: |sim| Some(Library::of(sim)?.ledger.money),
    price: |purchase| match purchase {
        Purchase::Piece(kind) => price_of(kind),
        Purchase::Resident { .. } => 0,
        Purchase::Land { tiles } => COINS_A_TILE * tiles as u32,
    },
    charge: |world, cost| world.resource_mut::<Library>().ledger.enter(Account::Building, -cost),
};

/// On the first day everything counts as new, so that a keeper can start from a bare floor.
pub fn wear(sim: SimView, edits: &[Edit]) -> Vec<Edit> {
    let Some(library) = Library::of(sim).filter(|_| sim.age() >= DAY_TICKS) else {
        return Vec::new();
    };
    let losses = edits.iter().filter_map(|edit| match edit {
        Edit::Remove(Thing::Piece(piece, _))
            if !library.bought_today.contains(&(piece.at, piece.kind.walkable)) =>
        {
            Some(price_of(piece.kind) / WEAR)
        }
        _ => None,
    });
    let loss = losses.fold(0, i32::saturating_add_unsigned);
    Vec::from_iter((loss > 0).then_some(Edit::Fee(loss)))
}
