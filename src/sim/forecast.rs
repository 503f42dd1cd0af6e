//! What a list of orders will come to if nothing else moves. It changes nothing.

use super::{
    orders::{HANDLING_TICKS, Interaction, Situation, Verdict},
    routing::{Found, Router},
    world::{Reason, Resident, SimView, Task, TileMap},
};
use crate::{grid::Tile, path::Route};

/// How one order will go.
#[derive(Clone, Debug, PartialEq)]
pub struct Leg {
    pub route: Route,
    pub ticks: u64,
    /// What the order will walk to first, if it has to walk.
    pub target: Option<Tile>,
    /// Why it will fail or wait.
    pub trouble: Option<Reason>,
    /// A hurry had too many ways to try them all.
    pub may_not_be_best: bool,
}

impl Leg {
    fn staying_at(tile: Tile) -> Self {
        Self {
            route: Route::starting_at(tile),
            ticks: 0,
            target: None,
            trouble: None,
            may_not_be_best: false,
        }
    }
}

#[derive(Default)]
pub struct Forecast(Router);

impl Forecast {
    /// One leg for each task, each starting where the one before it ends.
    pub fn legs(
        &mut self,
        sim: SimView,
        resident: Resident,
        tasks: impl IntoIterator<Item = Task>,
    ) -> Vec<Leg> {
        let mut situation = Situation::new(sim, resident);
        let mut tasks = tasks.into_iter().peekable();
        let mut legs = Vec::new();
        if let Some(step) = resident.walker().step {
            situation.suppose_arrival(step.to);
            // The step under way may be the one that takes the boost that was asked for.
            let is_met = |task: &Task| matches!(*task, Task::PickUp(item) if situation.is_gone(item) && sim.item_tile(item).is_some());
            legs.extend(tasks.next_if(is_met).map(|_| Leg::staying_at(step.to)));
        }
        legs.extend(tasks.map(|task| self.leg(sim, &mut situation, task)));
        legs
    }

    fn leg(&mut self, sim: SimView, situation: &mut Situation, mut task: Task) -> Leg {
        let map = sim.resource::<TileMap>();
        let mut leg = Leg::staying_at(situation.here);
        let mut standing_ticks = 0;
        leg.trouble = loop {
            match situation.verdict(task) {
                Verdict::End(Ok(())) if task.serves() => {
                    situation.suppose_served();
                    standing_ticks += HANDLING_TICKS;
                    break None;
                }
                Verdict::End(result) => break result.err(),
                Verdict::Wait(reason) => break Some(reason),
                Verdict::Rethink(other) => task = other,
                Verdict::Walk { goal, if_no_way } => {
                    leg.target.get_or_insert(goal.tile());
                    let walker = (situation.here, situation.gait);
                    let Some(Found { route: onward, may_not_be_best, .. }) =
                        self.0.route(map, walker, goal, || situation.boosts())
                    else {
                        break Some(if_no_way);
                    };
                    leg.route.extend(&onward);
                    leg.ticks += situation.suppose_walk(&onward);
                    leg.may_not_be_best |= may_not_be_best;
                    if task.item().is_some_and(|item| situation.is_gone(item)) {
                        break None;
                    }
                }
                Verdict::Handle(handling) => {
                    situation.suppose(handling);
                    standing_ticks += HANDLING_TICKS;
                    if handling.ends_order {
                        break None;
                    }
                }
                Verdict::TakeSupply(_) => {
                    situation.suppose_supply();
                    standing_ticks += HANDLING_TICKS;
                    break None;
                }
                Verdict::Perform(interaction) => {
                    if let Interaction::Unlock { key, .. } = interaction {
                        situation.suppose_used_up(key);
                    }
                    standing_ticks += HANDLING_TICKS;
                    break None;
                }
                Verdict::Spend(pastime) => {
                    if let Some(item) = pastime.item_used_up() {
                        situation.suppose_used_up(item);
                    }
                    standing_ticks += pastime.ticks();
                    break None;
                }
            }
        };
        leg.ticks += u64::from(standing_ticks);
        leg
    }
}
