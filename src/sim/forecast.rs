//! What a list of orders will come to if nothing else moves. It changes nothing.

use super::{
    Reason, Resident, State, Task,
    handling::HANDLING_TICKS,
    situation::{Situation, Verdict},
};
use crate::{
    grid::Tile,
    path::{BreadthFirst, Route},
};

/// How one order will go.
#[derive(Clone, Debug, PartialEq)]
pub struct Leg {
    pub route: Route,
    pub ticks: u64,
    /// What the order will walk to first, if it has to walk.
    pub target: Option<Tile>,
    /// Why it will fail or wait.
    pub trouble: Option<Reason>,
}

#[derive(Default)]
pub struct Forecast(BreadthFirst);

impl Forecast {
    /// One leg for each task, each starting where the one before it ends.
    pub fn legs(
        &mut self,
        state: State,
        resident: Resident,
        tasks: impl IntoIterator<Item = Task>,
    ) -> Vec<Leg> {
        let mut situation = Situation::new(state, resident);
        situation.here = resident.next_tile();
        tasks.into_iter().map(|task| self.leg(state, &mut situation, task)).collect()
    }

    fn leg(&mut self, state: State, situation: &mut Situation, task: Task) -> Leg {
        let grid = state.grid();
        let mut route = Route::starting_at(situation.here);
        let (mut standing_ticks, mut target) = (0, None);
        let trouble = loop {
            match situation.verdict(task) {
                Verdict::End(result) => break result.err(),
                Verdict::Wait(reason) => break Some(reason),
                Verdict::Walk { goal, if_no_way } => {
                    target.get_or_insert(goal.tile());
                    let Some(onward) = self.0.route(grid, situation.here, goal.tiles(grid)) else {
                        break Some(if_no_way);
                    };
                    route.extend(&onward);
                    situation.here = route.end();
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
                Verdict::Spend(pastime) => {
                    if let Some(item) = pastime.item_used_up() {
                        situation.suppose_used_up(item);
                    }
                    standing_ticks += pastime.ticks();
                    break None;
                }
            }
        };
        Leg { ticks: route.ticks(grid) + u64::from(standing_ticks), route, target, trouble }
    }
}
