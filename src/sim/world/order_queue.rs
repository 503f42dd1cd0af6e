//! Each character's queue of orders.

use std::collections::VecDeque;

use bevy::ecs::prelude::*;

use super::{reason::Reason, task::Task};

/// A line's number in the order given.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct LineId(pub u64);

#[derive(Clone, Copy, Debug)]
pub struct Queued {
    pub task: Task,
    /// A resident's own order has none. It is always alone in its queue.
    pub line: Option<LineId>,
}

#[derive(Clone, Debug)]
pub struct Wait {
    pub reason: Reason,
    /// The map on which there was no way. Nothing is tried again until it changes.
    pub revision: u64,
}

#[derive(Component, Clone, Default)]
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

    pub fn rethink(&mut self, task: Task) {
        if let Some(first) = self.queue.front_mut() {
            (first.task, self.wait) = (task, None);
        }
    }

    pub fn current(&self) -> Option<Task> {
        self.queue.front().map(|queued| queued.task)
    }

    pub fn waits_on(&self, revision: u64) -> bool {
        self.wait.as_ref().is_some_and(|wait| wait.revision == revision)
    }
}
