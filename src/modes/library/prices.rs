//! What building costs, and what selling gives back.

use std::{cell::LazyCell, collections::HashSet};

use super::{
    content::fittings::price_of,
    state::{ledger::Account, library::Library},
};
use crate::sim::{DAY_TICKS, Edit, History, Purchase, SimView, Tariff, Thing};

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

const A_WALL: i32 = 15;
/// For bricking up a window that opens.
const BRICKS: i32 = 150;

/// Only a wall that the keeper raised is paid back for, so that the building itself cannot be sold.
pub fn masonry(sim: SimView, edits: &[Edit]) -> Option<Edit> {
    let own_walls = LazyCell::new(|| {
        let mut walls = HashSet::new();
        sim.resource::<History>().edits_in_force().for_each(|edit| match *edit {
            Edit::Add(Thing::Wall(tile)) => _ = walls.insert(tile),
            Edit::Remove(Thing::Wall(tile)) => _ = walls.remove(&tile),
            _ => {}
        });
        walls
    });
    let fee = |edit: &Edit| match *edit {
        Edit::Add(Thing::Wall(_)) => A_WALL,
        Edit::Remove(Thing::Wall(tile)) if own_walls.contains(&tile) => -A_WALL,
        Edit::Refinish { from, to, .. }
            if from.window == Some(true) && to.window != from.window =>
        {
            BRICKS
        }
        _ => 0,
    };
    // The walls round new land come with it.
    let is_land = edits.iter().any(|edit| matches!(edit, Edit::Resize { .. }));
    Some(edits.iter().map(fee).sum()).filter(|&sum| sum != 0 && !is_land).map(Edit::Fee)
}

/// On the first day everything counts as new, so that a keeper can start from a bare floor.
pub fn wear(sim: SimView, edits: &[Edit]) -> Option<Edit> {
    let library = Library::of(sim).filter(|_| sim.age() >= DAY_TICKS)?;
    let losses = edits.iter().filter_map(|edit| match edit {
        Edit::Remove(Thing::Piece(piece, _))
            if !library.bought_today.contains(&(piece.at, piece.kind.walkable)) =>
        {
            Some(price_of(piece.kind) / WEAR)
        }
        _ => None,
    });
    let loss = losses.fold(0, i32::saturating_add_unsigned);
    (loss > 0).then_some(Edit::Fee(loss))
}
