//! The obvious order for whatever is pointed at.

use bevy::prelude::*;

use super::aim::Aim;
use crate::{
    grid::Tile,
    path::BreadthFirst,
    sim::{Facing, ItemId, Layer, Order, Resident, SimView, Task},
};

#[derive(Clone, Debug, PartialEq)]
pub struct Proposal {
    pub label: String,
    pub orders: Vec<Order>,
}

/// `errand` is an item whose destination the player is choosing. With no `lead`, the order is
/// for whoever is nearest.
pub fn propose(
    sim: SimView,
    lead: Option<Resident>,
    aim: Aim,
    errand: Option<ItemId>,
    queueing: bool,
) -> Option<Proposal> {
    let load = lead.map(|lead| load_by_then(lead, queueing)).unwrap_or_default();
    let name = |item: ItemId| sim.item(item).plain_name();
    let labelled = |label: String, order: Order| Proposal { label, orders: vec![order] };
    let plain = |order: Order| Some(labelled(sim.describe(sim.task_for(&order).ok()?), order));
    let walk_to = |what: &str, tile: Tile| {
        Some(labelled(format!("Walk to {what}"), Order::Go(beside(sim, lead, tile)?)))
    };
    let tile = aim.tile(sim)?;
    let furniture = sim.piece_in(tile, Layer::Standing);
    let stairs = sim.grid().flags(tile).stairs();
    let is_lead = lead.is_some_and(|lead| aim == Aim::Character(lead.id));
    let is_surface = furniture.is_some_and(|piece| piece.kind.surface);
    let is_serving = errand.is_none() && load.last() == Some(&None);

    match (aim, errand.or(load.last().copied().flatten())) {
        (Aim::Character(to), _) if is_serving && !is_lead => plain(Order::ServeTo(to.into())),
        (Aim::Tile(_), _) if is_serving && is_surface => plain(Order::Serve(tile)),
        (_, Some(item)) if is_lead && load.contains(&Some(item)) => plain(Order::Drop(item.into())),
        (_, Some(item)) if is_lead => plain(Order::PickUp(item.into())),
        (Aim::Character(to), Some(item)) => {
            let mut give = plain(Order::Give { item: item.into(), to: to.into() })?;
            if !load.contains(&Some(item)) {
                give.orders.insert(0, Order::PickUp(item.into()));
            }
            Some(give)
        }
        (Aim::Character(_), None) if is_lead || lead.is_none() => None,
        (Aim::Character(who), None) => walk_to(&sim.character(who).name, tile),
        (Aim::Item(item), _) if errand.is_none() => plain(Order::PickUp(item.into())),
        (_, Some(item)) if errand.is_some() || is_surface => {
            let label = match furniture {
                Some(piece) => format!("Put the {} on the {}", name(item), piece.kind.name),
                None => format!("Bring the {} here", name(item)),
            };
            Some(labelled(label, Order::Fetch { item: item.into(), to: tile }))
        }
        _ if let Some(way) = stairs => Some(labelled(
            format!("Go {}stairs", if way.rise() > 0 { "up" } else { "down" }),
            Order::Go(tile.towards(way)),
        )),
        _ if furniture.is_some_and(|piece| piece.kind.lock.is_some()) => plain(Order::Unlock(tile)),
        _ if let Some(lead) =
            lead.filter(|_| furniture.is_some_and(|piece| piece.kind.wheeled)) =>
        {
            plain(Order::Push(tile, away_from(lead.next_tile(), tile)))
        }
        _ if sim.grid().is_walkable(tile) => Some(labelled("Walk here".into(), Order::Go(tile))),
        _ => plain(Order::Use(tile)).or_else(|| {
            walk_to(
                &format!(
                    "the {}",
                    furniture.map_or("wall".into(), |piece| piece.kind.name.clone())
                ),
                tile,
            )
        }),
    }
}

/// What will be in hand when a new order begins. A supply such as tea is no item until taken.
fn load_by_then(lead: Resident, queueing: bool) -> Vec<Option<ItemId>> {
    let mut load: Vec<_> = lead.carrying().iter().copied().map(Some).collect();
    for task in lead.player_orders().filter(|_| queueing) {
        match task {
            Task::PickUp(item) => load.push(Some(item)),
            Task::Use { kind, .. } if kind.offer.is_none() => load.push(None),
            task if task.serves() || task.item().is_some() => {
                if let Some(slot) = load.iter().position(|&held| held == task.item()) {
                    load.remove(slot);
                }
            }
            _ => {}
        }
    }
    load
}

/// A push goes straight on from the side that the pusher is on.
fn away_from(pusher: Tile, tile: Tile) -> Facing {
    match (tile.x - pusher.x, tile.y - pusher.y) {
        (across, down) if across.abs() > down.abs() => {
            if across > 0 {
                Facing::East
            } else {
                Facing::West
            }
        }
        (_, 1..) => Facing::South,
        _ => Facing::North,
    }
}

fn beside(sim: SimView, lead: Option<Resident>, tile: Tile) -> Option<Tile> {
    let around = || sim.grid().tiles_reaching(tile).filter(|&stand| stand != tile);
    let route =
        lead.and_then(|lead| BreadthFirst::default().route(sim.grid(), lead.next_tile(), around()));
    route.map(|route| route.end()).or(around().next())
}

/// A tile each for a group sent to one place, nearest first, so that they do not stand in a heap.
pub fn spread_around(sim: SimView, tile: Tile, count: usize) -> Vec<Tile> {
    let mut search = BreadthFirst::default();
    search.flood(sim.grid(), [tile]);
    let room: Vec<Tile> = search.visited(sim.grid()).map(|(tile, _)| tile).take(count).collect();
    room.into_iter().cycle().take(count).collect()
}
