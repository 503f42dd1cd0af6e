//! Boosts go to whoever arrives on their tile.

use bevy::ecs::prelude::*;

use crate::{
    grid::Tile,
    path::{Boost, Boosts},
    sim::{
        orders::OrderOutcomes,
        world::{
            CharacterId, Goal, Item, ItemId, ItemMover, Orders, Piles, Plan, Roster, SimEvent,
            SimView, Task, Walker,
        },
    },
};

impl SimView<'_> {
    pub fn boost_of(self, item: ItemId) -> Option<Boost> {
        self.item(item).design.kind.boost
    }

    /// The boosts that nobody has taken yet.
    pub fn boosts(self) -> Boosts {
        self.resource::<Piles>().boosts(|item| self.boost_of(item))
    }
}

/// Of two who arrive in the same tick, the earlier in the roster is the quicker.
pub fn take_boosts(
    In(arrivals): In<Vec<(CharacterId, Tile)>>,
    roster: Res<Roster>,
    items: Query<&Item>,
    mut walkers: Query<(Entity, &mut Walker, &mut Orders, &mut Plan)>,
    mut mover: ItemMover,
    mut outcomes: OrderOutcomes,
    mut commands: Commands,
) -> Result {
    let mut takers = Vec::new();
    for (who, tile) in arrivals.into_iter().filter(|_| roster.boosts > 0) {
        for item in mover.on(tile).to_vec() {
            let Some(boost) = items.get(roster.item(item))?.design.kind.boost else {
                continue;
            };
            mover.use_up(item, &mut commands)?;
            let (taker, mut walker, mut orders, _) = walkers.get_mut(roster.character(who))?;
            walker.gait.take(boost);
            outcomes.events.write(SimEvent::Boosted(who));
            if orders.current() == Some(Task::PickUp(item)) {
                outcomes.end(who, &mut orders, Ok(()));
            }
            takers.push(taker);
        }
    }
    // Anyone else in a hurry may have counted on a boost that has gone, or gone round it.
    if !takers.is_empty() {
        for (walker, _, _, mut plan) in &mut walkers {
            let is_hurrying = matches!(plan.made_for, Some((Goal::HurryTo(_), _)));
            if is_hurrying && takers.iter().any(|&taker| taker != walker) {
                plan.made_for = None;
            }
        }
    }
    Ok(())
}
