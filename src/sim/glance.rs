//! Spares most of a crowd the full review of their orders, which would take most of a tick.

use bevy::ecs::{prelude::*, system::SystemParam};

use super::{
    CharacterId, Goal, Item, ItemId, Place, Reason, Task,
    character::{Hands, Position},
    orders::Orders,
    planning::Plan,
    review::Intent,
    roster::{Roster, in_turn},
    tile_map::TileMap,
    walking::Walker,
};
use crate::grid::Tile;

type Parts<'a> = (&'a Position, &'a Walker, Mut<'a, Orders>, &'a Hands, &'a Plan);

/// Forms the intents that are plain to see, and gives everyone else, in the roster's order.
pub fn glance_at_orders(
    glance: Glance,
    mut characters: Query<(&CharacterId, Parts, &mut Intent)>,
) -> Vec<CharacterId> {
    let is_crowd = glance.roster.is_crowd();
    let due = characters.iter_mut().filter_map(|(&who, parts, mut intent)| {
        let plain = if is_crowd { glance.intent(parts) } else { None };
        let is_due = plain.is_none();
        *intent = plain.unwrap_or_default();
        is_due.then_some((who, ()))
    });
    in_turn(due).into_iter().map(|(who, ())| who).collect()
}

#[derive(SystemParam)]
pub struct Glance<'w, 's> {
    roster: Res<'w, Roster>,
    map: Res<'w, TileMap>,
    items: Query<'w, 's, (&'static Item, &'static Place)>,
}

impl Glance<'_, '_> {
    /// Someone in mid-step hears that their order has failed when the step ends.
    #[inline]
    fn intent(&self, (here, walker, mut orders, hands, plan): Parts) -> Option<Intent> {
        if walker.step.is_some() {
            return Some(Intent::Stay);
        }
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
