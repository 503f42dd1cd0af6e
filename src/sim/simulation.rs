//! A game in play.

use bevy::ecs::prelude::*;

use super::{
    commands::{Command, Line, OrderLog, Rules},
    level::Level,
    obey::{obey_command, obey_due_lines},
    plugin::SimBuilder,
    world::{Clock, Reason, SimEvent, SimView},
};

/// Triggered when a new game has been furnished and peopled, but not when one is loaded.
#[derive(Event)]
pub struct LevelOpened;

pub struct Simulation {
    world: World,
    tick: Schedule,
}

impl Simulation {
    pub fn new(level: Level) -> Self {
        let mut builder = SimBuilder::of(level);
        builder.world.trigger(LevelOpened);
        builder.world.flush();
        builder.into()
    }

    pub fn view(&self) -> SimView<'_> {
        SimView::of(&self.world)
    }

    /// Carries out a command now. It is noted as an order line, so the game can be replayed.
    pub fn submit(&mut self, command: Command) -> Result<(), Reason> {
        let text = format!("at {} {}", self.view().ticks(), self.view().line_for(&command));
        let line = self.world.resource_mut::<OrderLog>().open_submission(text);
        obey_command(&mut self.world, line, &command)
    }

    /// Takes order lines, and carries out at once those that are already due.
    pub fn schedule(&mut self, lines: impl IntoIterator<Item = Line>) {
        let now = self.view().ticks();
        let mut log = self.world.resource_mut::<OrderLog>();
        for line in lines {
            log.postpone(line, now);
        }
        obey_due_lines(&mut self.world);
    }

    pub fn tick(&mut self) {
        self.tick.run(&mut self.world);
        // An `App` would do this. Without it, the world keeps a note of every removal.
        self.world.clear_trackers();
    }

    /// What has happened since the last call, for the view to show.
    pub fn take_events(&mut self) -> Vec<SimEvent> {
        self.world.resource_mut::<Messages<SimEvent>>().drain().collect()
    }

    /// Runs until every line has ended or can only wait, and nobody is still moving for one.
    #[cfg(test)]
    pub fn run_to_rest(&mut self) {
        self.run(None, |_| ());
    }

    #[cfg(test)]
    pub fn with_world(&mut self, change: impl FnOnce(&mut World)) {
        change(&mut self.world);
    }

    pub fn run_for(&mut self, ticks: u64) {
        self.run(Some(ticks), |_| ());
    }

    /// For so many ticks, or to rest. `after_tick` is told the clock, but not after those skipped.
    pub fn run(&mut self, ticks: Option<u64>, mut after_tick: impl FnMut(u64)) {
        let end = ticks.map(|ticks| self.view().ticks().saturating_add(ticks));
        while end != Some(self.view().ticks()) {
            let next_line = self.world.resource::<OrderLog>().next_due();
            match next_line.into_iter().chain(end).min() {
                None if self.view().orders_have_settled() => return,
                // Ticks at rest change only the clock, so `at 1000000000` costs nothing.
                Some(wake) if self.view().is_at_rest() => {
                    self.world.resource_mut::<Clock>().0 = wake - 1;
                }
                _ => {}
            }
            self.tick();
            self.take_events();
            after_tick(self.view().ticks());
        }
    }
}

impl From<SimBuilder> for Simulation {
    fn from(SimBuilder { world, tick }: SimBuilder) -> Self {
        Self { world, tick }
    }
}

impl SimView<'_> {
    /// Whether further ticks would change nothing but the clock.
    pub fn is_at_rest(self) -> bool {
        let is_busy = || self.resource::<Rules>().busy.iter().any(|rule| rule(self));
        !self.is_alive() && !is_busy() && self.orders_have_settled()
    }

    /// Whether the player's orders have all ended or can only wait, and their steps are over.
    fn orders_have_settled(self) -> bool {
        self.residents().all(|resident| {
            let orders = resident.orders();
            let has_stopped = orders.queue.is_empty() || orders.waits_on(self.revision());
            let may_go_on =
                orders.aside.as_ref().is_some_and(|it| it.wait.revision != self.revision());
            !may_go_on && (resident.is_left_alone() || (has_stopped && !resident.is_occupied()))
        })
    }
}
