//! Plugs the house into the simulation.

use bevy::ecs::prelude::*;

use super::{
    day_stats::{self, DayStats},
    goals,
    ladder::{self, GoalLadder, HasGoals},
    mornings, new_wishes,
    purse::{self, Spent},
    sandbox::Sandbox,
    wishes::{self, Wishes},
};
use crate::sim::{Reason, SimBuilder, SimPlugin, TickSet, is_alive, is_on_the_beat};

pub const PLUGIN: SimPlugin = SimPlugin(plugin);

fn plugin(sim: &mut SimBuilder) {
    sim.world.init_resource::<DayStats>();
    sim.world.init_resource::<GoalLadder>();
    sim.world.init_resource::<Sandbox>();
    sim.world.init_resource::<Spent>();
    sim.world.init_resource::<Wishes>();
    if sim.view().mode_part::<HasGoals>().is_some() {
        ladder::enable_goals(&mut sim.world);
    }
    sim.world.add_observer(ladder::count_command);
    sim.world.add_observer(wishes::note_building);
    sim.world.add_observer(day_stats::forget_lost_tiles);

    let rules = sim.rules();
    rules.locks.push(|sim, wanted| {
        Some(Reason::Locked(ladder::goal_that_unlocks(sim, wanted)?.text.clone()))
    });
    rules.commands.push(purse::check_command);
    rules.tariffs.push(purse::TARIFF);
    rules.reserved_items.push(wishes::wished_items);
    rules.postponed_needs.push(wishes::is_awaited);

    let on_the_beat = (
        wishes::take_back_undone,
        wishes::settle_wishes,
        new_wishes::make_wish,
        day_stats::note_happiness,
        mornings::end_day,
        goals::climb_ladder,
    );
    let systems = (
        ladder::count_orders,
        day_stats::count_traffic,
        on_the_beat.chain().run_if(is_on_the_beat),
    );
    sim.add_systems(TickSet::Age, systems.chain().run_if(is_alive));
}
