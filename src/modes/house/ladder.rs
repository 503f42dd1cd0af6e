//! How far up the ladder of goals the player is, and what is still locked.

use std::collections::BTreeMap;

use bevy::ecs::prelude::*;

use super::{
    milestones::{Measure, Milestone},
    sandbox::is_sandbox,
};
use crate::sim::{
    Build, Command, CommandAccepted, Life, Lockable, ModeParts, SimEvent, SimView, Task,
};

/// A part of a level: the ladder is played, and its rewards are locked until they are earned.
#[derive(Clone, Debug, PartialEq)]
pub struct HasGoals;

pub fn enable_goals(world: &mut World) {
    world.resource_mut::<ModeParts>().insert(HasGoals);
    world.resource_mut::<Life>().is_alive = true;
}

#[derive(Resource, Clone)]
pub struct GoalLadder {
    /// Kept by id, so that goals may be added around it. Nothing once the top is reached.
    pub current: Option<Milestone>,
    /// From the start, so that nobody is asked to do again what they did early.
    pub deeds: BTreeMap<Measure, u32>,
}

impl Default for GoalLadder {
    fn default() -> Self {
        Self { current: Milestone::all().next(), deeds: BTreeMap::new() }
    }
}

impl GoalLadder {
    pub fn count(&mut self, measure: Measure) {
        let count = self.deeds.entry(measure).or_default();
        *count = count.saturating_add(1);
    }

    /// The current goal and those above it.
    pub fn ahead(&self) -> impl Iterator<Item = Milestone> {
        Milestone::all().skip_while(|&goal| Some(goal) != self.current)
    }
}

pub fn goal_that_unlocks(sim: SimView, wanted: Lockable) -> Option<Milestone> {
    sim.mode_part::<HasGoals>().filter(|_| !is_sandbox(sim))?;
    sim.resource::<GoalLadder>().ahead().find(|goal| match wanted {
        Lockable::Piece(kind) => goal.unlocks.contains(&kind),
        Lockable::Look(look) => goal.newcomer == Some(look),
    })
}

pub fn count_command(
    accepted: On<CommandAccepted>,
    parts: Res<ModeParts>,
    mut ladder: ResMut<GoalLadder>,
) {
    match accepted.0 {
        _ if parts.get::<HasGoals>().is_none() => {}
        Command::Anyone(_) => ladder.count(Measure::Delegations),
        Command::Tidy => ladder.count(Measure::Tidies),
        Command::Build { build: Build::Place(_) | Build::PlaceAll(_), .. } => {
            ladder.count(Measure::Builds)
        }
        _ => {}
    }
}

/// Counts the player's orders that have been carried out.
pub fn count_orders(
    mut events: MessageReader<SimEvent>,
    parts: Res<ModeParts>,
    mut ladder: ResMut<GoalLadder>,
) {
    for event in events.read().filter(|_| parts.get::<HasGoals>().is_some()) {
        let SimEvent::Finished { task, .. } = event else {
            continue;
        };
        match task {
            Task::Go(_) | Task::Hurry(_) => ladder.count(Measure::Walks),
            Task::PickUp(_) | Task::Fetch { .. } | Task::Shelve { .. } => {
                ladder.count(Measure::PickUps)
            }
            Task::Give { .. } => ladder.count(Measure::Gifts),
            Task::Use { .. } => ladder.count(Measure::Uses),
            _ => {}
        }
    }
}
