//! The ways in which an order ends or waits.

use bevy::ecs::{prelude::*, system::SystemParam};

use crate::sim::{
    commands::{OrderLog, Outcome},
    world::{CharacterId, Orders, Queued, Reason, SimEvent, Wait},
};

/// Ends or stalls a character's first order, and tells both the log and the view.
#[derive(SystemParam)]
pub struct OrderOutcomes<'w> {
    log: ResMut<'w, OrderLog>,

    pub events: MessageWriter<'w, SimEvent>,
}

impl OrderOutcomes<'_> {
    pub fn end(&mut self, who: CharacterId, orders: &mut Orders, result: Result<(), Reason>) {
        let Some(Queued { task, line }) = orders.queue.pop_front() else {
            return;
        };
        (orders.wait, orders.spent) = (None, 0);
        let Some(line) = line else {
            return;
        };

        let (outcome, event) = match result {
            Ok(()) => (Outcome::Done, SimEvent::Finished { who, task }),
            Err(reason) => (Outcome::Failed(reason.clone()), SimEvent::Failed { who, reason }),
        };
        self.log.close(line, outcome);
        self.events.write(event);
    }

    /// Notes that the first order's route may not be the best.
    pub fn doubt(&mut self, orders: &Orders) {
        let line = orders.queue.front().and_then(|queued| queued.line);
        if let Some(entry) = line.and_then(|line| self.log.entries.get_mut(&line)) {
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
