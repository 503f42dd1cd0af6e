//! Each character's queue of orders, and the ways in which one ends.

use std::collections::VecDeque;

use bevy::ecs::{prelude::*, system::SystemParam};
use serde::{Deserialize, Serialize};

use super::{
    CharacterId, Facing, ItemId, Order, Reason, SimEvent, SimView,
    character::Position,
    ledger::{Ledger, LineId, Outcome},
    life::Ladder,
    roster::{Roster, in_turn},
    tile_map::Layer,
    walking::Walker,
};
use crate::{catalogue::FurnitureKind, grid::Tile};

/// An [`Order`] with ids in place of names.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Task {
    Go(Tile),
    Hurry(Tile),
    PickUp(ItemId),
    Drop(ItemId),
    Give {
        item: ItemId,
        to: CharacterId,
    },
    /// An order meant for the floor waits if furniture is built there, like any other.
    Fetch {
        item: ItemId,
        to: Tile,
        onto_furniture: bool,
    },
    /// The kind is kept so that the order ends if the piece is swapped for another.
    Use {
        kind: FurnitureKind,
        at: Tile,
    },
    Enjoy {
        item: ItemId,
        seat: Option<Tile>,
    },
    Chat(CharacterId),
    Unlock(Tile),
    Push(Tile, Facing),
    Free(CharacterId),
    /// This and `ServeTo` hold a place in the queue until a supply is taken, and then name it.
    Serve(Tile),
    ServeTo(CharacterId),
}

impl Task {
    pub fn item(self) -> Option<ItemId> {
        match self {
            Self::PickUp(item)
            | Self::Drop(item)
            | Self::Give { item, .. }
            | Self::Fetch { item, .. }
            | Self::Enjoy { item, .. } => Some(item),
            Self::Go(_)
            | Self::Hurry(_)
            | Self::Use { .. }
            | Self::Chat(_)
            | Self::Unlock(_)
            | Self::Push(..)
            | Self::Free(_)
            | Self::Serve(_)
            | Self::ServeTo(_) => None,
        }
    }

    /// Whom it is done to.
    pub fn partner(self) -> Option<CharacterId> {
        match self {
            Self::Give { to, .. } | Self::Chat(to) | Self::Free(to) | Self::ServeTo(to) => Some(to),
            _ => None,
        }
    }

    pub fn serves(self) -> bool {
        matches!(self, Self::Serve(_) | Self::ServeTo(_))
    }
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Queued {
    pub task: Task,
    /// A resident's own order has none. It is always alone in its queue.
    pub line: Option<LineId>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Wait {
    pub reason: Reason,
    /// The map on which there was no way. Nothing is tried again until it changes.
    pub revision: u64,
}

#[derive(Component, Clone, Default, Serialize, Deserialize)]
pub struct Orders {
    pub queue: VecDeque<Queued>,
    /// Why the first order cannot go on.
    pub wait: Option<Wait>,
    /// Ticks of the first order's pastime so far.
    pub spent: u32,
}

impl Orders {
    pub fn are_own(&self) -> bool {
        self.queue.front().is_some_and(|queued| queued.line.is_none())
    }

    pub fn are_players(&self) -> bool {
        self.queue.front().is_some_and(|queued| queued.line.is_some())
    }

    pub fn drop_own(&mut self) {
        if self.are_own() {
            *self = Self::default();
        }
    }

    pub fn current(&self) -> Option<Task> {
        self.queue.front().map(|queued| queued.task)
    }

    pub fn waits_on(&self, revision: u64) -> bool {
        self.wait.as_ref().is_some_and(|wait| wait.revision == revision)
    }
}

impl SimView<'_> {
    pub fn task_for(self, order: &Order) -> Result<Task, Reason> {
        let on_map =
            |tile: Tile| self.grid().contains(tile).then_some(tile).ok_or(Reason::OffTheMap);
        Ok(match order {
            Order::Go(tile) => Task::Go(on_map(*tile)?),
            Order::Hurry(tile) => Task::Hurry(on_map(*tile)?),
            Order::PickUp(item) => Task::PickUp(self.find_item(item)?),
            Order::Drop(item) => Task::Drop(self.find_item(item)?),
            Order::Give { item, to } => {
                Task::Give { item: self.find_item(item)?, to: self.find_resident(to)?.id }
            }
            Order::Fetch { item, to } => Task::Fetch {
                item: self.find_item(item)?,
                to: on_map(*to)?,
                onto_furniture: !self.grid().is_walkable(*to),
            },
            Order::Use(at) => {
                let piece = self.piece_in(on_map(*at)?, Layer::Standing);
                let kind = piece.ok_or(Reason::NothingToUse)?.kind;
                if kind.offer.is_none() && kind.supplies.is_empty() {
                    return Err(Reason::NoUse(kind.name.clone()));
                }
                Task::Use { kind, at: *at }
            }
            Order::Serve(to) => Task::Serve(on_map(*to)?),
            Order::ServeTo(who) => Task::ServeTo(self.find_resident(who)?.id),
            Order::Unlock(at) => Task::Unlock(on_map(*at)?),
            Order::Push(at, way) => Task::Push(on_map(*at)?, *way),
            Order::Free(who) => Task::Free(self.find_resident(who)?.id),
            Order::Enjoy(name) => {
                let item = self.find_item(name)?;
                self.item(item).design.kind.offer.ok_or_else(|| Reason::NoUse(name.clone()))?;
                Task::Enjoy { item, seat: None }
            }
        })
    }
}

/// Ends or stalls a character's first order, and tells both the ledger and the view.
#[derive(SystemParam)]
pub struct Clerk<'w> {
    ledger: ResMut<'w, Ledger>,
    ladder: ResMut<'w, Ladder>,
    pub events: MessageWriter<'w, SimEvent>,
}

impl Clerk<'_> {
    pub fn end(&mut self, who: CharacterId, orders: &mut Orders, result: Result<(), Reason>) {
        let Some(Queued { task, line }) = orders.queue.pop_front() else {
            return;
        };
        (orders.wait, orders.spent) = (None, 0);
        let Some(line) = line else {
            return;
        };
        if result.is_ok() {
            self.ladder.count_task(task);
        }
        let (outcome, event) = match result {
            Ok(()) => (Outcome::Done, SimEvent::Finished { who, task }),
            Err(reason) => (Outcome::Failed(reason.clone()), SimEvent::Failed { who, reason }),
        };
        self.ledger.close(line, outcome);
        self.events.write(event);
    }

    /// Notes that the first order's route may not be the best.
    pub fn doubt(&mut self, orders: &Orders) {
        let line = orders.queue.front().and_then(|queued| queued.line);
        if let Some(entry) = line.and_then(|line| self.ledger.entries.get_mut(&line)) {
            entry.may_not_be_best = true;
        }
    }

    /// Nobody waits on an order of their own: they think again.
    pub fn stall(&mut self, who: CharacterId, orders: &mut Orders, wait: Wait) {
        if orders.are_own() {
            return orders.drop_own();
        }
        if orders.wait.is_none() {
            self.events.write(SimEvent::Stuck { who, reason: wait.reason.clone() });
        }
        orders.wait = Some(wait);
    }
}

/// A walk ends on the tick of its last step, so that it takes exactly the ticks that were planned.
pub fn finish_arrivals(
    mut characters: Query<(&CharacterId, &Position, &Walker, &mut Orders)>,
    mut clerk: Clerk,
) {
    let arrivals = characters.iter_mut().filter(|(_, position, walker, orders)| {
        walker.step.is_none()
            && matches!(orders.current(), Some(Task::Go(to) | Task::Hurry(to)) if to == position.0)
    });
    for (who, mut orders) in in_turn(arrivals.map(|(&who, .., orders)| (who, orders))) {
        clerk.end(who, &mut orders, Ok(()));
    }
}

/// Cancels one entry of a queue, or all of it. A step under way is still finished.
pub fn cancel(world: &mut World, who: CharacterId, entry: Option<usize>) {
    let entity = world.resource::<Roster>().character(who);
    let Some(mut orders) = world.get_mut::<Orders>(entity) else {
        return;
    };
    let entries = entry.map_or(0..orders.queue.len(), |entry| entry..entry + 1);
    if entries.start == 0 {
        (orders.wait, orders.spent) = (None, 0);
    }
    let lines: Vec<LineId> = orders.queue.drain(entries).filter_map(|queued| queued.line).collect();
    for line in lines {
        world.resource_mut::<Ledger>().close(line, Outcome::Cancelled);
    }
}
