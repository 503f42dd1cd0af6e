//! Spares most of a crowd the review of their orders, which would take most of a tick.
//!
//! It holds no rule. It only sees that nothing which the last review went by has changed.

use bevy::ecs::{prelude::*, query::QueryData};

use crate::sim::world::{
    Active, CharacterId, Hands, Intent, LastReview, Orders, Place, Plan, Position, Roster, Task,
    TileMap, Walker,
};

#[derive(QueryData)]
#[query_data(mutable)]
pub struct Reviewed {
    entity: Entity,
    id: &'static CharacterId,
    position: &'static Position,
    walker: &'static Walker,
    hands: &'static Hands,
    plan: &'static Plan,
    orders: &'static mut Orders,
    intent: &'static mut Intent,
    last: &'static mut LastReview,
}

pub fn activate_crowd(
    (roster, map): (Res<Roster>, Res<TileMap>),
    mut active: ResMut<Active>,
    mut characters: Query<Reviewed>,
    places: Query<&Place>,
) {
    let Active { entities, walking, to_review } = &mut *active;
    entities.clear();
    walking.clear();
    to_review.clear();
    for mut who in &mut characters {
        // Someone in mid-step hears that their order has failed when the step ends.
        if who.walker.step.is_some() {
            continue;
        }
        let task = who.orders.current();
        // Asking the roster again for the same order's item would cost more than all the rest.
        let known = who.last.item.filter(|_| who.last.task == task);
        let item = known.or_else(|| task.and_then(Task::item).map(|item| roster.item(item)));
        let place = item.and_then(|item| places.get(item).ok());
        let is_settled = who.orders.spent > 0 && task.is_some_and(|task| task.partner().is_none());
        let now = LastReview {
            task: task.filter(|&task| is_settled || concerns_nobody_else(task)),
            pastime_on: is_settled.then_some(map.revision),
            item: place.and(item),
            item_place: place.copied().unwrap_or_default(),
            items_held: who.hands.items.len(),
        };
        let is_unchanged = std::mem::replace(&mut *who.last, now) == now && now.task.is_some();
        if is_unchanged && let Some(takes_part) = who.carry_on(&map) {
            let list = if matches!(*who.intent, Intent::Walk { .. }) {
                &mut *walking
            } else {
                &mut *entities
            };
            list.extend(takes_part.then_some(who.entity));
            continue;
        }
        *who.intent = Intent::Stay;
        to_review.extend(task.map(|_| *who.id));
        if task.is_some() || who.plan.goal().is_some() {
            entities.push(who.entity);
        }
    }
    to_review.sort();
}

/// Whether the order's next move follows from its item, its tile and its owner's hands alone.
fn concerns_nobody_else(task: Task) -> bool {
    matches!(task, Task::Go(_) | Task::Hurry(_) | Task::PickUp(_) | Task::Fetch { .. })
}

impl ReviewedItem<'_, '_> {
    /// Whether they take part in the tick as they are, or nothing if that takes a review.
    fn carry_on(&mut self, map: &TileMap) -> Option<bool> {
        if self.last.pastime_on.is_some() {
            return matches!(*self.intent, Intent::Spend(_)).then_some(true);
        } else if self.orders.waits_on(map.revision) {
            return self.plan.goal().is_none().then_some(false);
        }
        let Intent::Walk { goal, if_no_way } = &*self.intent else {
            return None;
        };
        let (here, there) = (self.position.0, goal.tile());
        let may_be_built_on =
            !map.grid.is_walkable(there) && self.last.item_place != Place::On(there);
        if here.apart(there) <= 1 || may_be_built_on {
            return None;
        }
        // Those who had no way, and have none after an edit, wait on for the same reason.
        if self.plan.goal().is_none()
            && let Some(wait) = self.orders.wait.as_mut().filter(|wait| wait.reason == *if_no_way)
            && !map.has_way(here, *goal)
        {
            wait.revision = map.revision;
            return Some(false);
        }
        Some(true)
    }
}

/// An order that ended has made way for another, which `LastReview` does not describe.
pub fn forget_ended_orders(
    (roster, active): (Res<Roster>, Res<Active>),
    mut characters: Query<(&Orders, &mut LastReview)>,
) {
    let mut reviewed =
        characters.iter_many_mut(active.to_review.iter().map(|&who| roster.character(who)));
    while let Some((orders, mut last)) = reviewed.fetch_next() {
        last.task.take_if(|task| Some(*task) != orders.current());
    }
}
