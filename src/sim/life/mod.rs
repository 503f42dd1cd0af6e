//! What makes the house live: needs, free will, wishes, goals and the passing days.
//!
//! `docs/house.md` has the rules as a player meets them.

mod calendar;
mod choosing;
mod claims;
mod comfort;
mod diary;
mod goals;
mod mind;
mod needs;
mod options;
mod pastime;
mod supplies;
#[cfg(test)]
mod tests;
mod wishes;
mod wishing;

use bevy::ecs::{prelude::*, schedule::ScheduleConfigs, system::ScheduleSystem};
use rand::{SeedableRng, rngs::Xoshiro256PlusPlus};
use serde::{Deserialize, Serialize};

pub use self::{
    claims::{Spot, yield_claims},
    diary::DaySummary,
    goals::Ladder,
    mind::{Mind, heed_player, set_free_will},
    needs::Needs,
    pastime::Pastime,
    supplies::is_supply_name,
    wishes::{Want, Wish},
};
use self::{diary::Diary, supplies::UsedUp, wishes::Wishes};
use super::{SimView, TICKS_PER_SECOND, glance::Astir, orders::Orders, review::Intent};

const SECOND: u64 = TICKS_PER_SECOND as u64;
/// What changes slowly is seen to once in this many ticks.
const BEAT: u64 = 15;
const SEED: u64 = 1;

/// Before the orders are reviewed: residents with none give themselves one.
pub fn think() -> ScheduleConfigs<ScheduleSystem> {
    (mind::note_orders, mind::wait_for_visitors, choosing::choose_own_orders)
        .chain()
        .run_if(has_free_will)
}

/// After the review. These serve the player's orders too, so they run in every level.
pub fn act() -> ScheduleConfigs<ScheduleSystem> {
    let uses = (
        supplies::hand_out_supplies,
        pastime::begin_pastimes.pipe(comfort::weigh_surroundings),
        pastime::spend_time,
    );
    (uses.chain().run_if(is_anything_in_use), mind::notice_deliveries.run_if(has_free_will)).chain()
}

/// Spares a crowd that only walks three passes over the roster.
fn is_anything_in_use(astir: Res<Astir>, residents: Query<(&Intent, &Orders)>) -> bool {
    residents.iter_many(&astir.0).any(|(intent, orders)| {
        orders.spent > 0 || matches!(intent, Intent::Spend(_) | Intent::TakeSupply(_))
    })
}

fn has_free_will(house: Res<Household>) -> bool {
    house.free_will
}

/// After everyone has moved.
pub fn keep_house() -> ScheduleConfigs<ScheduleSystem> {
    let on_the_beat = (
        needs::run_down_needs,
        wishes::settle_wishes,
        wishing::make_wish,
        diary::note_happiness,
        diary::end_day,
        goals::climb_ladder,
    );
    (
        calendar::grow_older,
        diary::count_traffic,
        on_the_beat.chain().run_if(|house: Res<Household>| house.age.is_multiple_of(BEAT)),
    )
        .chain()
        .run_if(|house: Res<Household>| house.is_alive)
}

#[derive(Resource, Clone, Serialize, Deserialize)]
pub struct Household {
    /// Needs, wishes and days run. Free will starts them, and they go on if it is switched off.
    is_alive: bool,
    free_will: bool,
    pub has_goals: bool,
    pub sandbox: bool,
    /// The ticks for which the house has been alive.
    pub age: u64,
}

/// The simulation's one source of chance.
#[derive(Resource, Clone, Serialize, Deserialize)]
pub struct Dice(pub Xoshiro256PlusPlus);

/// Lends the dice to a decision that only reads the world.
fn with_dice<T>(
    world: &mut World,
    decide: impl FnOnce(SimView, &mut Xoshiro256PlusPlus) -> T,
) -> T {
    let mut dice = world.resource::<Dice>().0.clone();
    let decision = decide(SimView::of(world), &mut dice);
    world.resource_mut::<Dice>().0 = dice;
    decision
}

/// All of this folder's resources, to start a world or to save one.
#[derive(Serialize, Deserialize)]
pub struct Life {
    pub household: Household,
    dice: Dice,
    pub wishes: Wishes,
    ladder: Ladder,
    pub diary: Diary,
    pub used_up: UsedUp,
}

impl Life {
    pub fn new(free_will: bool, has_goals: bool) -> Self {
        let is_alive = free_will || has_goals;
        Self {
            household: Household { is_alive, free_will, has_goals, sandbox: false, age: 0 },
            dice: Dice(Xoshiro256PlusPlus::seed_from_u64(SEED)),
            wishes: Wishes::default(),
            ladder: Ladder::default(),
            diary: Diary::default(),
            used_up: UsedUp::default(),
        }
    }

    pub fn of(sim: SimView) -> Self {
        Self {
            household: sim.resource::<Household>().clone(),
            dice: sim.resource::<Dice>().clone(),
            wishes: sim.resource::<Wishes>().clone(),
            ladder: sim.resource::<Ladder>().clone(),
            diary: sim.resource::<Diary>().clone(),
            used_up: sim.resource::<UsedUp>().clone(),
        }
    }

    pub fn install(self, world: &mut World) {
        world.insert_resource(self.household);
        world.insert_resource(self.dice);
        world.insert_resource(self.wishes);
        world.insert_resource(self.ladder);
        world.insert_resource(self.diary);
        world.insert_resource(self.used_up);
    }
}

impl SimView<'_> {
    /// Whether needs, wishes and days run.
    pub fn is_alive(self) -> bool {
        self.resource::<Household>().is_alive
    }

    pub fn has_free_will(self) -> bool {
        self.resource::<Household>().free_will
    }

    pub fn is_sandbox(self) -> bool {
        self.resource::<Household>().sandbox
    }

    fn age(self) -> u64 {
        self.resource::<Household>().age
    }
}
