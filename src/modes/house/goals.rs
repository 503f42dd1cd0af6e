//! Reaching a goal, and its reward.

use bevy::ecs::prelude::*;

use super::{
    day_stats::past_days,
    events::HouseEvent,
    ladder::{GoalLadder, HasGoals},
    milestones::{Measure, Milestone},
    purse::purse,
    wishes::{Wishes, hearts},
};
use crate::{
    catalogue::Look,
    sim::{Build, Character, SimEvent, SimView, TileMap},
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct GoalProgress {
    pub goal: Milestone,
    /// From 0 to the goal's target.
    pub done: u32,
    /// Counted from 1.
    pub rung: usize,
}

/// Nothing in a level without goals, or once all are reached.
pub fn goal(sim: SimView) -> Option<GoalProgress> {
    let ladder = sim.resource::<GoalLadder>();
    let goal = ladder.current.filter(|_| sim.mode_part::<HasGoals>().is_some())?;
    let done = match goal.measure {
        Measure::Hearts => hearts(sim),
        Measure::Happiness => past_days(sim).last().map_or(0, |day| day.happiness() as u32),
        Measure::Beds => sim.resource::<TileMap>().beds as u32,
        Measure::Residents => sim.residents().len() as u32,
        Measure::Floors => sim.grid().floors() as u32,
        deed => ladder.deeds.get(&deed).copied().unwrap_or(0),
    };
    let rung = Milestone::all().len() - ladder.ahead().count() + 1;
    Some(GoalProgress { goal, done: done.min(goal.target), rung })
}

pub fn climb_ladder(world: &mut World) {
    let reached = goal(SimView::of(world)).filter(|progress| progress.done == progress.goal.target);
    let Some(GoalProgress { goal, .. }) = reached else {
        return;
    };
    let mut ladder = world.resource_mut::<GoalLadder>();
    let next = ladder.ahead().nth(1);
    ladder.current = next;
    world.resource_mut::<Wishes>().earn(goal.hearts);
    world.write_message(SimEvent::from(HouseEvent::GoalReached(goal)));
    if let Some(look) = goal.newcomer.filter(|_| purse(SimView::of(world)).is_none()) {
        move_in(world, look);
    }
}

/// They arrive beside the first resident. It is no edit of the player's, so undo leaves it alone.
fn move_in(world: &mut World, look: Look) -> Option<()> {
    let (sim, name) = (SimView::of(world), look.name.clone());
    if sim.knows_character(&name) {
        return None;
    }
    let grid = sim.grid();
    let beside = sim.residents().next().and_then(|host| grid.tiles_reaching(host.tile).last());
    let tile = beside.or_else(|| grid.tiles().find(|&tile| grid.is_walkable(tile)))?;
    let arrival = sim.approve_build(&Build::AddCharacter(Character::new(name, look), tile)).ok()?;
    arrival.carry_out(world);
    let who = SimView::of(world).find_resident(look.name.as_str()).ok()?.id;
    world.write_message(SimEvent::from(HouseEvent::MovedIn(who)));
    Some(())
}
