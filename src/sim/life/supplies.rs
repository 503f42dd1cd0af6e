//! Fridges and the like, which never run dry.

use bevy::ecs::prelude::*;
use rand::seq::IndexedRandom;

use crate::{
    catalogue::{FurnitureKind, ItemKind},
    limits,
    sim::{
        orders::finish_handling,
        world::{
            CharacterId, Design, Hands, Intent, Item, ItemId, Orders, Piece, Place, Roster,
            SimEvent, SimView, Task, add_item, folded, in_turn, with_rng,
        },
    },
};

/// Whether a supply might come to have this name: "coffee", "coffee 2" and so on.
pub fn is_supply_name(name: &str) -> bool {
    let name = folded(name);
    let stem = name.trim_end_matches(|c: char| c.is_ascii_digit()).trim_end();
    FurnitureKind::all().any(|piece| piece.supplies.iter().any(|kind| kind.id == stem))
}

pub fn hand_out_supplies(
    world: &mut World,
    intents: &mut QueryState<(&CharacterId, &Intent)>,
) -> Result {
    let takers = intents.iter(world).filter_map(|(&who, intent)| match *intent {
        Intent::TakeSupply(piece) => Some((who, piece)),
        _ => None,
    });
    for (who, piece) in in_turn(takers) {
        if let Some(item) = fresh_item(world, who, piece) {
            let (from, to) = (Place::On(piece.at), Place::HeldBy(who));
            let item = add_item(world, item, to);
            world.write_message(SimEvent::Handled { item, from, to });
            world.run_system_cached_with::<_, (), _, _>(
                finish_handling,
                (who, piece.tiles().collect()),
            )?;
            name_in_serving(world, who, item);
        }
    }
    Ok(())
}

/// The first order to serve becomes a plain one to fetch or give the item.
fn name_in_serving(world: &mut World, who: CharacterId, item: ItemId) -> Option<()> {
    let sim = SimView::of(world);
    let (entry, task) =
        sim.resident(who)?.queue().enumerate().find_map(|(entry, task)| match task {
            Task::Serve(to) => {
                Some((entry, Task::Fetch { item, to, onto_furniture: !sim.grid().is_walkable(to) }))
            }
            Task::ServeTo(to) => Some((entry, Task::Give { item, to })),
            _ => None,
        })?;
    let entity = world.resource::<Roster>().character(who);
    world.get_mut::<Orders>(entity)?.queue.get_mut(entry)?.task = task;
    Some(())
}

/// Nothing if a gift has filled their hands in this very tick, or the room has all the items that it may.
/// The next review will say so.
fn fresh_item(world: &mut World, who: CharacterId, piece: Piece) -> Option<Item> {
    let kind = with_rng(world, |sim, rng| {
        let favourites = sim.character(who).favourite_items();
        let weight = |kind: &ItemKind| if favourites.contains(kind) { 4u32 } else { 1 };
        piece.kind.supplies.choose_weighted(rng, weight).ok().copied()
    })?;
    let sim = SimView::of(world);
    if sim.resident(who)?.get::<Hands>().are_full() || sim.items().len() >= limits::ITEMS {
        return None;
    }

    // Counting up from 2 each time would cost a crowd the square of its size.
    let roster = sim.resource::<Roster>();
    let skipped = if roster.is_crowd() {
        roster.items.next_number % (2 * roster.items.len() as u32 + 1)
    } else {
        0
    };
    let mut names =
        [kind.to_string()].into_iter().chain((2 + skipped..).map(|n: u32| format!("{kind} {n}")));
    let name = names.find(|name| roster.items.is_name_spare(name))?;
    Some(Item { name, design: Design::plain(kind) })
}
