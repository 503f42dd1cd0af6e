//! What a resident with nothing to do decides on.

use std::{cmp::Reverse, collections::BinaryHeap};

use bevy::ecs::prelude::*;
use rand::{RngExt, rngs::Xoshiro256PlusPlus};

use super::{
    kind_scents::prepare_choices,
    mood::URGENT,
    options::{Choice, Options},
};
use crate::{
    catalogue::Need,
    path::BreadthFirst,
    sim::{
        commands::Rules,
        world::{
            CharacterId, HAND_SLOTS, ItemId, Lack, Mind, Orders, Resident, Roster, SECOND,
            SimEvent, SimView, Task, with_rng,
        },
    },
};

/// So many think in a tick, or one in every hundred if that is more. Those who have waited longest go first.
const DECISIONS_A_TICK: usize = 4;
const PAUSE_WHEN_CONTENT: u64 = 2 * SECOND;
/// A need at or above this is left alone.
const CONTENT: u32 = 80;
/// Needs within this many points of each other may be seen to in either order.
const JITTER: u32 = 12;

pub fn choose_own_orders(
    world: &mut World,
    minds: &mut QueryState<(&CharacterId, &Mind)>,
    mut search: Local<BreadthFirst>,
) {
    let sim = SimView::of(world);
    let now = sim.ticks();
    let due = minds.iter(world).filter(|(_, mind)| mind.thinks_at <= now);
    let mut due = BinaryHeap::from_iter(due.map(|(&who, mind)| Reverse((mind.thinks_at, who))));
    let in_order = std::iter::from_fn(|| due.pop()).map(|Reverse((_, who))| who);
    let ready = in_order.filter(|&who| sim.resident(who).is_some_and(Resident::is_ready_to_think));
    let thinkers = Vec::from_iter(ready.take(DECISIONS_A_TICK.max(sim.residents().len() / 100)));
    let mut last = None;
    for who in thinkers {
        prepare_choices(world, last.replace(who));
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
        let entity = world.resource::<Roster>().character(who);
        if let Some(mut orders) = world.entity_mut(entity).insert(mind).get_mut::<Orders>() {
            match task {
                Some(task) => orders.take_up(task),
                None => orders.resume(),
            }
        }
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
        let is_ordered =
            |item: &ItemId| resident.player_orders().any(|task| task.item() == Some(*item));
        let is_aside_stale = resident
            .orders()
            .aside
            .as_ref()
            .is_some_and(|it| it.wait.revision != resident.sim.revision());
        let held = resident.carrying();
        decision.task = match held.iter().find(|item| !is_ordered(item)) {
            Some(&first) => Some(decision.see_to_load(resident, first, search)),
            // The way may have opened, so the orders that were set aside are tried again.
            None if is_aside_stale => None,
            None => match decision.meet_a_need(resident, search, rng) {
                Some(task) if held.len() == HAND_SLOTS && takes_a_hand(task) => {
                    held.last().copied().map(Task::Drop)
                }
                task => task,
            },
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

    /// Only what is urgent comes before sleep, or before an order that is waiting.
    fn meet_a_need(
        &mut self,
        resident: Resident,
        search: &mut BreadthFirst,
        rng: &mut Xoshiro256PlusPlus,
    ) -> Option<Task> {
        let is_pressed = resident.must_sleep() || resident.player_orders().next().is_some();
        let task = self.meet_a_need_under(
            if is_pressed { URGENT } else { CONTENT },
            resident,
            search,
            rng,
        );
        let sleep = || Options::around(resident, search).free_bed().unwrap_or(Task::Doze);
        task.or_else(|| resident.must_sleep().then(sleep))
    }

    fn meet_a_need_under(
        &mut self,
        most: u32,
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
            } else if level < most
                && lack.is_none_or(|lack| lack.revision != revision)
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

/// At bedtime, rest comes before everything. Those who must sleep are not to look for a seat.
fn pressing_level(resident: Resident, need: Need) -> u32 {
    match need {
        Need::Rest if resident.must_sleep() => CONTENT,
        Need::Rest if resident.is_past_bedtime() && resident.player_orders().next().is_none() => 0,
        _ => resident.need(need),
    }
}

fn takes_a_hand(task: Task) -> bool {
    match task {
        Task::Use { kind, .. } => kind.offer.is_none(),
        _ => matches!(task, Task::PickUp(_)),
    }
}

fn is_postponed(resident: Resident, need: Need) -> bool {
    resident.sim.resource::<Rules>().postponed_needs.iter().any(|rule| rule(resident, need))
}
