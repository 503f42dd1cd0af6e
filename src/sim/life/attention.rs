//! When residents think for themselves, and when they hold back for someone else.

use bevy::ecs::prelude::*;

use super::{friendship::remember, mood::URGENT};
use crate::{
    catalogue::Need,
    sim::world::{
        CharacterId, Clock, Intent, Item, Life, Memory, Mind, Orders, Place, Plan, Resident,
        Roster, SECOND, SimView, Task, in_turn,
    },
};

const PAUSE_AFTER_OWN_ORDER: u64 = SECOND / 2;
const PAUSE_AFTER_PLAYER: u64 = 4 * SECOND;
/// Whoever was told to pick something up is about to be told what to do with it.
const PAUSE_WITH_LOAD: u64 = 30 * SECOND;
/// Nobody waits for a visitor who has more steps than this to come.
const STEPS_AWAITED: u32 = 40;

impl Resident<'_> {
    /// The needs that they have found no way to meet.
    pub fn unreachable_needs(self) -> impl Iterator<Item = Need> {
        let lacks = self.get::<Mind>().lacks;
        Need::ALL.into_iter().filter(move |&need| lacks[need as usize].is_some())
    }

    /// Whether whatever they are doing is none of the player's.
    pub fn is_left_alone(self) -> bool {
        self.sim.has_free_will()
            && !self.orders().are_players()
            && self.get::<Mind>().ordered_at.is_none()
    }

    pub fn is_ready_to_think(self) -> bool {
        let (mind, now) = (self.get::<Mind>(), self.sim.ticks());
        let pause = if self.carrying().is_empty() { PAUSE_AFTER_PLAYER } else { PAUSE_WITH_LOAD };
        let is_free = self.orders().queue.is_empty()
            && mind.ordered_at.is_none_or(|then| now.saturating_sub(then) >= pause);
        (is_free || self.is_waiting_in_need()) && !self.is_occupied() && now >= mind.thinks_at
    }

    fn is_waiting_in_need(self) -> bool {
        self.orders().waits_on(self.sim.revision())
            && (self.must_sleep() || Need::ALL.iter().any(|&need| self.need(need) < URGENT))
    }
}

/// They drop whatever they had chosen to do.
pub fn defer_to_player(world: &mut World, who: CharacterId) {
    if SimView::of(world).resident(who).is_some_and(|it| it.is_asleep() && it.must_sleep()) {
        remember(world, who, Memory::Woken);
    }
    let now = world.resource::<Clock>().0;
    let mut resident = world.entity_mut(world.resource::<Roster>().character(who));
    if let Ok((mut orders, mut mind)) = resident.get_components_mut::<(&mut Orders, &mut Mind)>() {
        orders.drop_own();
        orders.resume();
        mind.ordered_at = Some(now);
        mind.trek = 0;
    }
}

/// For a mode to give someone who is idle a task, which they then treat as their own idea.
pub fn assign(world: &mut World, who: CharacterId, task: Task) {
    let mut resident = world.entity_mut(world.resource::<Roster>().character(who));
    if let Ok((mut orders, mut mind)) = resident.get_components_mut::<(&mut Orders, &mut Mind)>() {
        orders.take_up(task);
        mind.ordered_at = None;
    }
}

pub fn set_free_will(world: &mut World, on: bool) {
    let mut life = world.resource_mut::<Life>();
    life.free_will = on;
    life.is_alive |= on;
    if !on {
        for (mut orders, mut mind) in world.query::<(&mut Orders, &mut Mind)>().iter_mut(world) {
            orders.drop_own();
            orders.resume();
            mind.lacks = Default::default();
        }
    }
}

/// A pause is counted from the last tick of the order before it.
pub fn note_orders(clock: Res<Clock>, mut residents: Query<(&Orders, &mut Mind)>) {
    for (orders, mut mind) in &mut residents {
        if orders.are_players() {
            mind.ordered_at = Some(clock.0);
        } else if orders.are_own() {
            mind.thinks_at = clock.0 + PAUSE_AFTER_OWN_ORDER;
        }
    }
}

/// Nobody is chased for long. As a visitor draws near, whoever is being brought something stops, and
/// whoever is sought for a chat starts nothing new. A chat is given up if the player wants the other person.
pub fn wait_for_visitors(
    roster: Res<Roster>,
    clock: Res<Clock>,
    mut residents: Query<(&mut Orders, &mut Mind)>,
    plans: Query<(Entity, &CharacterId, &Plan)>,
) -> Result {
    let visitors = plans.iter().filter(|&(entity, ..)| {
        residents
            .get(entity)
            .is_ok_and(|(orders, _)| orders.current().and_then(Task::partner).is_some())
    });
    for (_, (visitor, steps)) in
        in_turn(visitors.map(|(entity, &who, plan)| (who, (entity, plan.steps))))
    {
        let (orders, _) = residents.get(visitor)?;
        let task = orders.current().filter(|_| orders.wait.is_none());
        let Some(host) = task.and_then(Task::partner) else {
            continue;
        };
        let Ok((mut orders, mut mind)) = residents.get_mut(roster.character(host)) else {
            continue;
        };
        let is_near = steps <= STEPS_AWAITED;
        if is_near {
            mind.thinks_at = clock.0 + PAUSE_AFTER_OWN_ORDER;
        }
        match task {
            Some(Task::Give { .. }) if is_near && orders.spent == 0 => orders.drop_own(),
            Some(Task::Chat(_)) if orders.are_players() => residents.get_mut(visitor)?.0.drop_own(),
            _ => {}
        }
    }
    Ok(())
}

/// What the player has put down may be just what someone had given up looking for.
pub fn notice_deliveries(
    roster: Res<Roster>,
    intents: Query<(Entity, &Intent)>,
    items: Query<&Item>,
    mut minds: Query<&mut Mind>,
) -> Result {
    for (entity, intent) in &intents {
        if let Intent::Handle(handling) = intent
            && matches!(handling.to, Place::On(_))
            && minds.get(entity)?.ordered_at.is_some()
            && let Some(need) = items.get(roster.item(handling.item))?.design.kind.meets()
        {
            for mut mind in &mut minds {
                if let Some(lack) = &mut mind.lacks[need as usize] {
                    lack.revision = None;
                }
            }
        }
    }
    Ok(())
}
