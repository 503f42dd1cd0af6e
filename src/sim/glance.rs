//! Spares most of a crowd the full review of their orders, which would take most of a tick.

use bevy::ecs::{prelude::*, system::SystemParam};

use super::{
    CharacterId, Goal, Item, ItemId, Place, Reason, Task,
    character::{Hands, Position},
    orders::Orders,
    planning::Plan,
    review::Intent,
    roster::Roster,
    tile_map::TileMap,
    walking::Walker,
};
use crate::grid::Tile;

type Parts<'a> = (&'a Position, &'a Walker, Mut<'a, Orders>, &'a Hands, &'a Plan);

/// All who may do something in this tick, in no fixed order. Most of a crowd is in mid-step, and
/// passing over them all again in each system would take longer than their searches do.
#[derive(Resource, Default)]
pub struct Astir(pub Vec<Entity>);

/// Forms the intents that are plain to see, and gives everyone else, in the roster's order.
pub fn glance_at_orders(
    glance: Glance,
    mut astir: ResMut<Astir>,
    mut characters: Query<(Entity, &CharacterId, Parts)>,
    mut intents: Query<&mut Intent>,
) -> Vec<CharacterId> {
    let mut stale = intents.iter_many_mut(astir.0.drain(..));
    while let Some(mut intent) = stale.fetch_next() {
        *intent = Intent::Stay;
    }
    drop(stale);
    let (is_crowd, mut due) = (glance.roster.is_crowd(), Vec::new());
    for (entity, &who, parts) in &mut characters {
        let (_, walker, _, _, plan) = parts;
        // Someone in mid-step hears that their order has failed when the step ends.
        if is_crowd && walker.step.is_some() {
            continue;
        }
        match if is_crowd { glance.intent(parts) } else { None } {
            Some(Intent::Stay) if plan.goal().is_none() => continue,
            Some(plain) => _ = intents.get_mut(entity).map(|mut intent| *intent = plain),
            None => due.push(who),
        }
        astir.0.push(entity);
    }
    due.sort();
    due
}

#[derive(SystemParam)]
pub struct Glance<'w, 's> {
    roster: Res<'w, Roster>,
    map: Res<'w, TileMap>,
    items: Query<'w, 's, (&'static Item, &'static Place)>,
}

impl Glance<'_, '_> {
    #[inline]
    fn intent(&self, (here, _, mut orders, hands, plan): Parts) -> Option<Intent> {
        let Some(task) = orders.current() else {
            return Some(Intent::Stay);
        };
        let goal = self.goal(task, hands)?;
        if orders.waits_on(self.map.revision) {
            return Some(Intent::Stay);
        }
        if hands.busy > 0 || here.0.apart(goal.tile()) <= 1 || !self.is_open(task, goal) {
            return None;
        }
        if plan.goal() == Some(goal) {
            return Some(Intent::WalkOn(goal));
        }
        // Those who had no way, and have none after an edit, wait on for the same reason.
        let wait = orders.wait.as_mut().filter(|wait| match wait.reason {
            Reason::NoWayToTile(tile) => tile == goal.tile(),
            Reason::NoWayToItem(_) => task.item().is_some_and(|item| !hands.items.contains(&item)),
            _ => false,
        })?;
        if self.map.has_way(here.0, &goal.tiles(&self.map.grid)) {
            return None;
        }
        wait.revision = self.map.revision;
        Some(Intent::Stay)
    }

    /// Where one of the commonest orders leads, unless it may have ended.
    fn goal(&self, task: Task, hands: &Hands) -> Option<Goal> {
        let reach = |item| self.lying(item).filter(|_| !hands.are_full());
        match task {
            Task::Go(tile) => Some(Goal::StandOn(tile)),
            Task::Hurry(tile) => Some(Goal::HurryTo(tile)),
            Task::PickUp(item) => reach(item).map(Goal::Reach),
            Task::Fetch { item, to, .. } if hands.items.contains(&item) => Some(Goal::Reach(to)),
            Task::Fetch { item, to, .. } => reach(item).filter(|&at| at != to).map(Goal::Reach),
            _ => None,
        }
    }

    /// A boost is never picked up, so it does not count.
    fn lying(&self, item: ItemId) -> Option<Tile> {
        match self.items.get(self.roster.item(item)).ok()? {
            (item, &Place::On(tile)) if item.design.kind.boost.is_none() => Some(tile),
            _ => None,
        }
    }

    /// An order waits if its destination is built on. An item may lie on furniture, though.
    fn is_open(&self, task: Task, goal: Goal) -> bool {
        match task {
            Task::Go(to) | Task::Hurry(to) | Task::Fetch { to, .. } if to == goal.tile() => {
                self.map.grid.is_walkable(to)
            }
            _ => true,
        }
    }
}
