//! When the systems of this folder run.

use bevy::ecs::{prelude::*, schedule::ScheduleConfigs, system::ScheduleSystem};

use super::{
    attention::{note_orders, notice_deliveries, wait_for_visitors},
    calendar::grow_older,
    choosing::choose_own_orders,
    comfort::{count_own_steps, weigh_surroundings},
    friendship::notice_gifts,
    needs::run_down_needs,
    neglect::weigh_neglect,
    pastime::{begin_pastimes, spend_time},
    supplies::hand_out_supplies,
};
use crate::sim::world::{
    Active, Intent, Orders, has_free_will, has_moods, is_alive, is_on_the_beat,
};

/// Residents with no order give themselves one.
pub fn decision_systems() -> ScheduleConfigs<ScheduleSystem> {
    (note_orders, wait_for_visitors, choose_own_orders).chain().run_if(has_free_will)
}

/// These serve the player's orders too, so they run in every level.
pub fn pastime_systems() -> ScheduleConfigs<ScheduleSystem> {
    let uses = (hand_out_supplies, begin_pastimes.pipe(weigh_surroundings), spend_time);
    (uses.chain().run_if(is_anything_in_use), notice_deliveries.run_if(has_free_will)).chain()
}

pub fn ageing_systems() -> ScheduleConfigs<ScheduleSystem> {
    let on_the_beat =
        (run_down_needs, weigh_neglect.run_if(has_moods)).chain().run_if(is_on_the_beat);
    (grow_older, count_own_steps, notice_gifts, on_the_beat).chain().run_if(is_alive)
}

/// Spares a crowd that only walks three passes over the roster.
fn is_anything_in_use(active: Res<Active>, residents: Query<(&Intent, &Orders)>) -> bool {
    residents.iter_many(&active.entities).any(|(intent, orders)| {
        orders.spent > 0 || matches!(intent, Intent::Spend(_) | Intent::TakeSupply(_))
    })
}
