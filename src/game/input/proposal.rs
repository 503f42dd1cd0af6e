//! The obvious order for whatever is pointed at.

use super::Aim;
use crate::{
    game::words,
    grid::Tile,
    path::BreadthFirst,
    sim::{ItemId, Layer, Order, Resident, State, Task},
};

#[derive(Clone, Debug, PartialEq)]
pub struct Proposal {
    pub label: String,
    /// For the lead, in order.
    pub orders: Vec<Order>,
}

/// `errand` is an item whose destination the player is choosing.
pub fn propose(
    state: State,
    lead: Resident,
    aim: Aim,
    errand: Option<ItemId>,
    queueing: bool,
) -> Option<Proposal> {
    let load = load_by_then(lead, queueing);
    let name = |item: ItemId| state.item(item).name.clone();
    let proposal = |label: String, order: Order| Proposal { label, orders: vec![order] };
    let tile = aim.tile(state)?;
    let furniture = state.piece_in(tile, Layer::Standing);

    Some(match (aim, errand, errand.or(load.last().copied())) {
        (Aim::Character(who), Some(item), _) if who == lead.id && !load.contains(&item) => {
            proposal(format!("Pick up the {}", name(item)), Order::PickUp(name(item)))
        }
        (Aim::Character(who), _, Some(item)) if who == lead.id => {
            proposal(format!("Drop the {}", name(item)), Order::Drop(name(item)))
        }
        (Aim::Character(who), ..) if who == lead.id => return None,
        (Aim::Character(to), _, Some(item)) => {
            let collect = (!load.contains(&item)).then(|| Order::PickUp(name(item)));
            let give = Order::Give { item: name(item), to: state.character(to).name.clone() };
            Proposal {
                label: words::order(state, Task::Give { item, to }),
                orders: collect.into_iter().chain([give]).collect(),
            }
        }
        (Aim::Character(who), ..) => proposal(
            format!("Walk over to {}", state.character(who).name),
            Order::Go(beside(state, lead, tile)?),
        ),
        (Aim::Item(item), None, _) => {
            proposal(words::order(state, Task::PickUp(item)), Order::PickUp(name(item)))
        }
        (_, _, Some(item))
            if errand.is_some() || furniture.is_some_and(|piece| piece.kind.surface) =>
        {
            let label = match furniture {
                Some(piece) => format!("Put the {} on the {}", name(item), piece.kind.name),
                None => format!("Bring the {} here", name(item)),
            };
            proposal(label, Order::Fetch { item: name(item), to: tile })
        }
        _ if state.grid().is_walkable(tile) => proposal("Walk here".into(), Order::Go(tile)),
        _ => {
            let what = furniture.map_or("wall".into(), |piece| piece.kind.name.clone());
            proposal(format!("Walk to the {what}"), Order::Go(beside(state, lead, tile)?))
        }
    })
}

/// What will be in hand when a new order begins.
fn load_by_then(lead: Resident, queueing: bool) -> Vec<ItemId> {
    let mut load = lead.carrying().to_vec();
    for task in lead.queue().filter(|_| queueing) {
        match task {
            Task::PickUp(item) => load.push(item),
            Task::Drop(item) | Task::Give { item, .. } | Task::Fetch { item, .. } => {
                load.retain(|&held| held != item)
            }
            Task::Go(_) => {}
        }
    }
    load
}

fn beside(state: State, lead: Resident, tile: Tile) -> Option<Tile> {
    let around = || state.grid().tiles_reaching(tile).filter(|&stand| stand != tile);
    let route = BreadthFirst::default().route(state.grid(), lead.next_tile(), around());
    route.map(|route| route.end()).or(around().next())
}

/// A tile each for a group sent to one place, nearest first, so that they do not stand in a heap.
pub fn spread_around(state: State, tile: Tile, count: usize) -> Vec<Tile> {
    let mut search = BreadthFirst::default();
    search.flood(state.grid(), [tile]);
    let room: Vec<Tile> = search.visited(state.grid()).map(|(tile, _)| tile).take(count).collect();
    room.into_iter().cycle().take(count).collect()
}
