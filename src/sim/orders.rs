//! Each character's queue of orders, and the ways in which one ends.

use std::collections::VecDeque;

use bevy::ecs::{prelude::*, system::SystemParam};
use serde::{Deserialize, Serialize};

use super::{
    CharacterId, Happening, ItemId, Order, Reason, State,
    character::Position,
    ledger::{Ledger, LineId, Outcome},
    roster::Roster,
    walking::Walker,
};
use crate::grid::Tile;

/// An [`Order`] with ids in place of names.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Task {
    Go(Tile),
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
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Queued {
    pub task: Task,
    pub line: LineId,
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
}

impl Orders {
    pub fn current(&self) -> Option<Task> {
        self.queue.front().map(|queued| queued.task)
    }

    pub fn waits_on(&self, revision: u64) -> bool {
        self.wait.as_ref().is_some_and(|wait| wait.revision == revision)
    }
}

impl State<'_> {
    pub fn task_for(self, order: &Order) -> Result<Task, Reason> {
        let on_map =
            |tile: Tile| self.grid().contains(tile).then_some(tile).ok_or(Reason::OffTheMap);
        Ok(match order {
            Order::Go(tile) => Task::Go(on_map(*tile)?),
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
        })
    }
}

/// Ends or stalls a character's first order, and tells both the ledger and the view.
#[derive(SystemParam)]
pub struct Clerk<'w> {
    ledger: ResMut<'w, Ledger>,
    pub happenings: MessageWriter<'w, Happening>,
}

impl Clerk<'_> {
    pub fn end(&mut self, who: CharacterId, orders: &mut Orders, result: Result<(), Reason>) {
        let Some(Queued { task, line }) = orders.queue.pop_front() else {
            return;
        };
        orders.wait = None;
        let (outcome, happening) = match result {
            Ok(()) => (Outcome::Done, Happening::Finished { who, task }),
            Err(reason) => (Outcome::Failed(reason.clone()), Happening::Failed { who, reason }),
        };
        self.ledger.close(line, outcome);
        self.happenings.write(happening);
    }

    pub fn stall(&mut self, who: CharacterId, orders: &mut Orders, wait: Wait) {
        if orders.wait.is_none() {
            self.happenings.write(Happening::Stuck { who, reason: wait.reason.clone() });
        }
        orders.wait = Some(wait);
    }
}

/// A walk ends on the tick of its last step, so that it takes exactly the ticks that were planned.
pub fn finish_arrivals(
    roster: Res<Roster>,
    mut characters: Query<(&Position, &Walker, &mut Orders)>,
    mut clerk: Clerk,
) {
    for (who, entity) in roster.characters() {
        if let Ok((position, walker, mut orders)) = characters.get_mut(entity)
            && walker.step.is_none()
            && orders.current() == Some(Task::Go(position.0))
        {
            clerk.end(who, &mut orders, Ok(()));
        }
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
        orders.wait = None;
    }
    let cancelled: Vec<Queued> = orders.queue.drain(entries).collect();
    for queued in cancelled {
        world.resource_mut::<Ledger>().close(queued.line, Outcome::Cancelled);
    }
}
