//! The game's rules, as an ECS world of its own with no window.
//!
//! Only a [`Command`] or a tick changes it. Everything else reads it through [`SimView`].

mod boosting;
mod building;
mod character;
mod command;
mod date_terms;
mod delegation;
mod edit;
mod editing;
mod event;
mod feats;
mod floor_plans;
mod forecast;
mod furnisher;
mod furniture;
mod glance;
mod handling;
mod history;
mod item;
mod ledger;
mod level;
mod level_info;
mod life;
mod marker;
mod medals;
mod names;
mod nearby;
mod obeying;
mod occupancy;
mod orders;
mod pairs;
mod planning;
mod reason;
mod report;
mod review;
mod roster;
mod rush;
mod saved;
mod situation;
mod snapshot;
mod surface;
#[cfg(test)]
pub mod tests;
mod tile_map;
mod view;
mod villain_terms;
mod walking;
mod words;

use bevy::ecs::{prelude::*, schedule::SingleThreadedExecutor};

pub use self::{
    character::{Character, CharacterId, HAND_SLOTS},
    command::{ANYONE, Build, Command, Order},
    date_terms::{Allowance, DateTerms},
    event::SimEvent,
    feats::roll,
    floor_plans::FloorPlans,
    forecast::{Forecast, Leg},
    furnisher::Furnisher,
    furniture::{Facing, Piece},
    handling::HANDLING_TICKS,
    item::{Design, Item, ItemId, Place},
    ledger::{Line, LineId},
    level::Level,
    level_info::{FlooredArea, LevelInfo, Mode},
    life::{DaySummary, Pastime, Spot, Want, Wish, is_supply_name},
    marker::{Marker, Side},
    medals::{Medal, Medals},
    names::{check_name, folded},
    orders::Task,
    reason::Reason,
    report::Report,
    rush::Student,
    saved::SavedGame,
    situation::Goal,
    surface::Surface,
    tile_map::Layer,
    view::{Resident, SimView},
};

pub const TICKS_PER_SECOND: u32 = 60;

/// Only for showing, since the simulation counts in whole ticks.
pub fn seconds(ticks: u64) -> f64 {
    ticks as f64 / f64::from(TICKS_PER_SECOND)
}

/// The number of ticks that have run.
#[derive(Resource, Default)]
struct Clock(u64);

pub struct Simulation {
    world: World,
    tick: Schedule,
}

impl Simulation {
    pub fn new(level: Level) -> Self {
        Self::of(level.into_world())
    }

    fn of(mut world: World) -> Self {
        world.init_resource::<glance::Astir>();
        let mut tick = Schedule::default();
        tick.set_executor(SingleThreadedExecutor::new());
        tick.add_systems(
            (
                life::think(),
                glance::glance_at_orders.pipe(review::review_orders).pipe(review::form_intents),
                handling::handle_items,
                life::act(),
                feats::perform_feats,
                planning::spread_news,
                planning::gather_requests.pipe(planning::answer_requests),
                walking::begin_steps,
                walking::advance_steps.pipe::<_, _, (), _>(boosting::take_boosts),
                occupancy::forget_occupancy,
                orders::finish_arrivals,
                life::keep_house(),
                rush::bustle,
                advance_clock,
                obeying::obey_due_lines,
            )
                .chain(),
        );
        Self { world, tick }
    }

    pub fn view(&self) -> SimView<'_> {
        SimView::of(&self.world)
    }

    /// Carries out a command now. It is noted as an order line, so the game can be replayed.
    pub fn submit(&mut self, command: Command) -> Result<(), Reason> {
        let text = format!("at {} {command}", self.view().ticks());
        let line = self.world.resource_mut::<ledger::Ledger>().open_submission(text);
        obeying::obey(&mut self.world, line, &command)
    }

    /// Takes order lines, and carries out at once those that are already due.
    pub fn schedule(&mut self, lines: impl IntoIterator<Item = Line>) {
        let now = self.view().ticks();
        let mut ledger = self.world.resource_mut::<ledger::Ledger>();
        for line in lines {
            ledger.postpone(line, now);
        }
        obeying::obey_due_lines(&mut self.world);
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
        self.run(None, || ());
    }

    pub fn run_for(&mut self, ticks: u64) {
        self.run(Some(ticks), || ());
    }

    /// For so many ticks, or to rest. `after_tick` is not called for those that are skipped.
    pub fn run(&mut self, ticks: Option<u64>, mut after_tick: impl FnMut()) {
        let end = ticks.map(|ticks| self.view().ticks().saturating_add(ticks));
        while end != Some(self.view().ticks()) {
            let next_line = self.world.resource::<ledger::Ledger>().next_due();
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
            after_tick();
        }
    }
}

fn advance_clock(mut clock: ResMut<Clock>) {
    clock.0 += 1;
}
