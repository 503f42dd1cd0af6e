//! What a resident with nothing to do decides on.

use bevy::ecs::prelude::*;
use rand::{RngExt, rngs::Xoshiro256PlusPlus};

use super::options::{Choice, Options};
use crate::{
    catalogue::Need,
    path::BreadthFirst,
    sim::{
        commands::Rules,
        world::{
            ItemId, Lack, Mind, Orders, Queued, Resident, Roster, SECOND, SimEvent, SimView, Task,
            with_rng,
        },
    },
};

/// A thought may cost a search, so in a crowd those who have waited longest go first.
const DECISIONS_A_TICK: usize = 4;
const PAUSE_WHEN_CONTENT: u64 = 2 * SECOND;
/// A need at or above this is left alone.
const CONTENT: u32 = 80;
/// Needs within this many points of each other may be seen to in either order.
const JITTER: u32 = 12;

pub fn choose_own_orders(world: &mut World, mut search: Local<BreadthFirst>) {
    let ready = SimView::of(world).residents().filter(|resident| resident.is_ready_to_think());
    let mut thinkers: Vec<_> = ready.map(|who| (who.get::<Mind>().thinks_at, who.id)).collect();
    thinkers.sort();
    for (_, who) in thinkers.into_iter().take(DECISIONS_A_TICK) {
        let decision = with_rng(world, |sim, rng| {
            let resident = sim.resident(who).filter(|resident| resident.is_ready_to_think())?;
            Some(Decision::of(resident, &mut search, rng))
        });
        let Some(Decision { mind, task, newly_lacking }) = decision else {
            continue;
        };
        for need in newly_lacking {
            world.write_message(SimEvent::NeedUnreachable { who, need });
        }
        let queue = task.map(|task| Queued { task, line: None }).into_iter().collect();
        let entity = world.resource::<Roster>().character(who);
        world.entity_mut(entity).insert((mind, Orders { queue, ..Orders::default() }));
        // So that the next thinker of this tick does not walk off from a chat.
        if let Some(Task::Chat(partner)) = task
            && let Some(mut host) =
                world.get_mut::<Mind>(world.resource::<Roster>().character(partner))
        {
            host.thinks_at = mind.thinks_at;
        }
    }
}

struct Decision {
    mind: Mind,
    task: Option<Task>,
    newly_lacking: Vec<Need>,
}

impl Decision {
    fn of(resident: Resident, search: &mut BreadthFirst, rng: &mut Xoshiro256PlusPlus) -> Self {
        let thinks_at = resident.sim.ticks() + PAUSE_WHEN_CONTENT;
        let mind = Mind { thinks_at, ordered_at: None, ..*resident.get() };
        let mut decision = Self { mind, task: None, newly_lacking: Vec::new() };
        decision.task = match resident.carrying() {
            [] => decision.meet_a_need(resident, search, rng),
            &[first, ..] => Some(decision.see_to_load(resident, first, search)),
        };
        decision
    }

    /// Whatever is in their hands is enjoyed once, in a seat if one is near, and then put away.
    fn see_to_load(&self, resident: Resident, first: ItemId, search: &mut BreadthFirst) -> Task {
        let options = Options::around(resident, search);
        let finished = self.mind.finished_with.filter(|item| resident.carrying().contains(item));
        let item = finished.unwrap_or(first);
        if finished.is_none() && resident.sim.item(item).design.kind.offer.is_some() {
            return Task::Enjoy { item, seat: options.free_seat() };
        }
        let shelf = options.clear_surface();
        shelf.map_or(Task::Drop(item), |to| Task::Fetch { item, to, onto_furniture: true })
    }

    fn meet_a_need(
        &mut self,
        resident: Resident,
        search: &mut BreadthFirst,
        rng: &mut Xoshiro256PlusPlus,
    ) -> Option<Task> {
        self.mind.finished_with = None;
        let revision = Some(resident.sim.revision());
        let mut wanted = Vec::new();
        for need in Need::ALL {
            let lack = &mut self.mind.lacks[need as usize];
            let level = pressing_level(resident, need);
            if level >= CONTENT {
                *lack = None;
            } else if lack.is_none_or(|lack| lack.revision != revision)
                && !is_postponed(resident, need)
            {
                wanted.push((level + rng.random_range(0..JITTER), need));
            }
        }
        if wanted.is_empty() {
            return None;
        }
        wanted.sort_by_key(|&(level, _)| level);

        let options = Options::around(resident, search);
        wanted.into_iter().find_map(|(_, need)| {
            let lack = &mut self.mind.lacks[need as usize];
            let was_lacking = lack.take().is_some();
            match options.best_for(need, rng) {
                Choice::Free(task) => return Some(task),
                Choice::NotNow => {}
                Choice::Nothing => {
                    *lack = Some(Lack { revision });
                    self.newly_lacking.extend((!was_lacking).then_some(need));
                }
            }
            None
        })
    }
}

/// At bedtime, rest comes before everything.
fn pressing_level(resident: Resident, need: Need) -> u32 {
    if need == Need::Rest && resident.is_past_bedtime() { 0 } else { resident.need(need) }
}

fn is_postponed(resident: Resident, need: Need) -> bool {
    resident.sim.resource::<Rules>().postponed_needs.iter().any(|rule| rule(resident, need))
}
