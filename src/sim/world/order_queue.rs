//! Each character's queue of orders.

use bevy::ecs::prelude::*;

use super::{queue::Queue, reason::Reason, task::Task};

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
    pub queue: Queue<Queued>,
    /// Why the first order cannot go on.
    pub wait: Option<Wait>,
    /// Ticks of the first order's pastime so far.
    pub spent: u32,
    pub aside: Option<Box<SetAside>>,
}

/// The player's orders, which could only wait, while their owner sees to an urgent need.
#[derive(Clone)]
pub struct SetAside {
    pub queue: Queue<Queued>,
    pub wait: Wait,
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
            *self = Self { aside: self.aside.take(), ..Self::default() };
        }
    }

    /// Takes up a task of their own. Any orders that were waiting are set aside for it.
    pub fn take_up(&mut self, task: Task) {
        if let Some(wait) = self.wait.take().filter(|_| self.are_players()) {
            self.aside = Some(Box::new(SetAside { queue: std::mem::take(&mut self.queue), wait }));
        }
        (self.queue, self.spent) = (Queue::from_iter([Queued { task, line: None }]), 0);
    }

    /// Goes back to any orders that were set aside.
    pub fn resume(&mut self) {
        if let Some(aside) = self.aside.take() {
            *self = Self { queue: aside.queue, wait: Some(aside.wait), ..Self::default() };
        }
    }

    /// The player's, whether in hand or set aside.
    pub fn players(&self) -> impl Iterator<Item = &Queued> {
        self.all().filter(|queued| queued.line.is_some())
    }

    pub fn all(&self) -> impl Iterator<Item = &Queued> {
        self.queue.iter().chain(self.aside.iter().flat_map(|aside| aside.queue.iter()))
    }

    pub fn are_to_sleep(&self) -> bool {
        self.spent > 0 && self.current().is_some_and(Task::is_sleep)
    }

    pub fn rethink(&mut self, task: Task) {
        if let Some(first) = self.queue.get_mut(0) {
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
