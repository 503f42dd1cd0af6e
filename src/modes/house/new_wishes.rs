//! Thinking of a wish that the player can grant.

use std::ops::Range;

use bevy::ecs::prelude::*;
use rand::{RngExt, rngs::Xoshiro256PlusPlus, seq::IndexedRandom};

use super::{
    events::HouseEvent,
    wish::{Want, Wish, count_of},
    wishes::{Wishes, open_wishes, wish_of},
};
use crate::{
    catalogue::{Activity, FurnitureKind, Need, Shelf},
    path::BreadthFirst,
    sim::{
        Lockable, Options, Purchase, Resident, SECOND, SimEvent, SimView, Task, TileMap,
        prepare_choices, with_rng,
    },
};

const MOST_OPEN: usize = 3;
const SECONDS_BETWEEN: Range<u64> = 30..55;
const SECONDS_TO_RETRY: u64 = 3;
/// Nobody waits for the player to bring what they need more badly than this.
const CAN_WAIT: u32 = 55;
/// Past this many, a house is not asked for another of the same kind.
const ENOUGH_PIECES: usize = 2;
/// How many times likelier a favourite is.
const FAVOURITE: u32 = 4;
/// In points of a need: how far chance, and a favourite, can outweigh one.
const WHIM: u32 = 30;
const LIKING: u32 = 8;

pub fn make_wish(world: &mut World, mut search: Local<BreadthFirst>) {
    let sim = SimView::of(world);
    let age = sim.age();
    if !sim.info().mode.info().is_home
        || age < sim.resource::<Wishes>().next_at
        || open_wishes(sim).len() >= MOST_OPEN
    {
        return;
    }
    prepare_choices(world, None);
    let (wish, seconds) = with_rng(world, |sim, rng| match think_of(sim, &mut search, rng) {
        Some(wish) => (Some(wish), rng.random_range(SECONDS_BETWEEN)),
        None => (None, SECONDS_TO_RETRY),
    });
    let mut wishes = world.resource_mut::<Wishes>();
    wishes.next_at = age + seconds * SECOND;
    wishes.open.extend(wish);
    world.write_message_batch(wish.map(HouseEvent::WishMade).map(SimEvent::from));
}

fn think_of(sim: SimView, search: &mut BreadthFirst, rng: &mut Xoshiro256PlusPlus) -> Option<Wish> {
    let is_hopeful =
        |who: &Resident| wish_of(*who).is_none() && !who.is_asleep() && !who.is_sulking();
    let wishers: Vec<_> = sim.residents().filter(is_hopeful).collect();
    let &resident = wishers.choose(rng)?;
    let options = Options::around(resident, search);
    let sorts = [
        (items(resident, &options), 5u32),
        (refreshments(resident, &options), 4),
        (pieces(resident), 2),
    ];
    // Bringing an item is the first thing that the game teaches.
    let has_learnt = sim.age() > Wish::TICKS / 4 || sorts[0].0.is_empty();
    let sorts = if has_learnt { &sorts[..] } else { &sorts[..1] };
    let want = if sim.has_moods() {
        let wants = sorts.iter().flat_map(|(wants, _)| wants.iter().copied());
        most_needed(resident, wants, rng)?
    } else {
        let (wants, _) = sorts
            .choose_weighted(rng, |(wants, weight)| weight * u32::from(!wants.is_empty()))
            .ok()?;
        let weight = |&(_, is_favourite): &(Want, bool)| if is_favourite { FAVOURITE } else { 1 };
        wants.choose_weighted(rng, weight).ok()?.0
    };
    let wish = Wish { who: resident.id, want, made_at: sim.age() };
    (!wish.is_granted(resident)).then_some(wish)
}

/// Where moods count, a wish is for what they lack: a bed, what they cannot reach, or their lowest need.
fn most_needed(
    resident: Resident,
    wants: impl Iterator<Item = (Want, bool)>,
    rng: &mut Xoshiro256PlusPlus,
) -> Option<Want> {
    let shortfall =
        |need: Option<Need>| 100 - need.map_or(resident.comfort(), |it| resident.need(it));
    // One roll for each sort, or the sort with the most to choose from would always win.
    let moods = [(); 3].map(|()| rng.random_range(0..WHIM));
    let mut urge = |&(want, is_favourite): &(Want, bool)| {
        let urge = match want {
            Want::Item(item) => moods[0] + shortfall(resident.sim.item(item).design.kind.meets()),
            Want::Refreshment(kind) => moods[1] + shortfall(kind.meets()),
            Want::Piece { kind, .. } if is_lacking(resident, kind) => 200,
            Want::Piece { kind, .. } => moods[2] + shortfall(kind.meets()) / 2,
        };
        urge + LIKING * u32::from(is_favourite) + rng.random_range(0..LIKING)
    };
    let urges: Vec<_> = wants.map(|want| (urge(&want), want.0)).collect();
    urges.into_iter().max_by_key(|&(urge, _)| urge).map(|(_, want)| want)
}

fn is_lacking(resident: Resident, kind: FurnitureKind) -> bool {
    let sim = resident.sim;
    let lacks_beds = sim.resource::<TileMap>().beds < sim.residents().len();
    (lacks_beds && kind.is_for(Activity::Sleep))
        || resident.unreachable_needs().any(|it| kind.meets() == Some(it))
}

/// Each of these gives what could be wished for, and whether it is a favourite.
fn items(resident: Resident, options: &Options) -> Vec<(Want, bool)> {
    let sim = resident.sim;
    let lying = options.tiles(&[Need::Reading, Need::Fun]).flat_map(|(tile, _)| sim.items_on(tile));
    lying
        .map(|&item| (item, sim.item(item).design.kind))
        .filter(|(_, kind)| kind.offer.is_some() && !kind.is_refreshment())
        .filter(|&(item, _)| options.is_unclaimed(Task::PickUp(item)))
        .map(|(item, kind)| {
            (Want::Item(item), resident.character().favourite_items().contains(&kind))
        })
        .collect()
}

fn refreshments(resident: Resident, options: &Options) -> Vec<(Want, bool)> {
    // Someone on the way to the fridge would grant the wish themselves.
    if resident.acts_freely() && resident.pastime().is_none() {
        return Vec::new();
    }
    let suppliers = options
        .tiles(&[Need::Food, Need::Drink])
        .filter_map(|(tile, _)| resident.sim.spot_at(tile));
    suppliers
        .filter_map(|spot| spot.piece.kind.supplies.first().copied())
        .filter_map(|kind| Some((kind, kind.meets()?)))
        .filter(|&(_, need)| resident.need(need) >= CAN_WAIT)
        .map(|(kind, need)| (Want::Refreshment(kind), need == resident.character().keen_on()))
        .collect()
}

fn pieces(resident: Resident) -> Vec<(Want, bool)> {
    let sim = resident.sim;
    let favourites = resident.character().favourite_furniture();
    let is_wished = |kind| {
        let mut wants = open_wishes(sim).iter().map(|wish| wish.want);
        wants.any(|want| matches!(want, Want::Piece { kind: wished, .. } if wished == kind))
    };
    let is_needed = |kind| sim.has_moods() && is_lacking(resident, kind);
    FurnitureKind::all()
        .filter(|&kind| kind.shelf == Shelf::Decor || favourites.contains(&kind) || is_needed(kind))
        .filter(|&kind| sim.check_funds(sim.price_of(Purchase::Piece(kind))).is_ok())
        .filter(|&kind| sim.lock_on(Lockable::Piece(kind)).is_none() && !is_wished(kind))
        .map(|kind| (kind, count_of(sim, kind)))
        .filter(|&(kind, had)| had < ENOUGH_PIECES || is_needed(kind))
        .map(|(kind, had)| (Want::Piece { kind, had }, favourites.contains(&kind)))
        .collect()
}
