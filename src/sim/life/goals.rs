//! The ladder of goals, and the locks that it opens.

use std::collections::BTreeMap;

use bevy::ecs::prelude::*;
use serde::{Deserialize, Serialize};

use super::{Household, wishes::Wishes};
use crate::{
    catalogue::{Activity, FurnitureKind, Look, Measure, Milestone},
    sim::{Build, Character, Reason, SimEvent, SimView, Task},
};

#[derive(Resource, Clone, Serialize, Deserialize)]
pub struct Ladder {
    /// Kept by id, so that goals may be added around it. Nothing once the top is reached.
    current: Option<Milestone>,
    /// From the start, so that nobody is asked to do again what they did early.
    deeds: BTreeMap<Measure, u32>,
}

impl Default for Ladder {
    fn default() -> Self {
        Self { current: Milestone::all().next(), deeds: BTreeMap::new() }
    }
}

impl Ladder {
    pub fn count(&mut self, measure: Measure) {
        let count = self.deeds.entry(measure).or_default();
        *count = count.saturating_add(1);
    }

    /// Counts an order of the player's that has been carried out.
    pub fn count_task(&mut self, task: Task) {
        match task {
            Task::Go(_) | Task::Hurry(_) => self.count(Measure::Walks),
            Task::PickUp(_) | Task::Fetch { .. } => self.count(Measure::PickUps),
            Task::Give { .. } => self.count(Measure::Gifts),
            Task::Use { .. } => self.count(Measure::Uses),
            _ => {}
        }
    }

    /// The current goal and those above it.
    fn ahead(&self) -> impl Iterator<Item = Milestone> {
        Milestone::all().skip_while(|&goal| Some(goal) != self.current)
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct GoalProgress {
    pub goal: Milestone,
    /// From 0 to the goal's target.
    pub done: u32,
    /// Counted from 1.
    pub rung: usize,
}

impl SimView<'_> {
    /// Nothing in a level without goals, or once all are reached.
    pub fn goal(self) -> Option<GoalProgress> {
        let ladder = self.resource::<Ladder>();
        let goal = ladder.current.filter(|_| self.resource::<Household>().has_goals)?;
        let done = match goal.measure {
            Measure::Hearts => self.hearts(),
            Measure::Happiness => self.happiness(),
            Measure::Beds => {
                self.furniture().filter(|piece| piece.kind.is_for(Activity::Sleep)).count() as u32
            }
            deed => ladder.deeds.get(&deed).copied().unwrap_or(0),
        };
        let rung = Milestone::all().len() - ladder.ahead().count() + 1;
        Some(GoalProgress { goal, done: done.min(goal.target), rung })
    }

    /// The goal that will unlock it, while it is locked.
    pub fn lock_on_kind(self, kind: FurnitureKind) -> Option<Milestone> {
        self.locks().find(|goal| goal.unlocks.contains(&kind))
    }

    pub fn lock_on_look(self, look: Look) -> Option<Milestone> {
        self.locks().find(|goal| goal.newcomer == Some(look))
    }

    fn locks(self) -> impl Iterator<Item = Milestone> {
        let house = self.resource::<Household>();
        self.resource::<Ladder>().ahead().filter(|_| house.has_goals && !house.sandbox)
    }

    pub(in crate::sim) fn check_unlocked(self, build: &Build) -> Result<(), Reason> {
        let lock = match build {
            Build::Place(piece) => self.lock_on_kind(piece.kind),
            Build::AddCharacter(character, _) => self.lock_on_look(character.look),
            _ => None,
        };
        lock.map_or(Ok(()), |goal| Err(Reason::Locked(goal.text.clone())))
    }
}

pub fn climb_ladder(world: &mut World) {
    let reached =
        SimView::of(world).goal().filter(|progress| progress.done == progress.goal.target);
    let Some(GoalProgress { goal, .. }) = reached else {
        return;
    };
    let mut ladder = world.resource_mut::<Ladder>();
    let next = ladder.ahead().nth(1);
    ladder.current = next;
    world.resource_mut::<Wishes>().earn(goal.hearts);
    world.write_message(SimEvent::GoalReached(goal));
    if let Some(look) = goal.newcomer {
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
    let arrival = sim.approve_build(&Build::AddCharacter(Character { name, look }, tile)).ok()?;
    arrival.carry_out(world);
    let who = SimView::of(world).find_resident(&look.name).ok()?.id;
    world.write_message(SimEvent::MovedIn(who));
    Some(())
}
