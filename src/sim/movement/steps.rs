//! Walking, a tile at a time.

use bevy::ecs::prelude::*;

use crate::{
    grid::{Grid, Tile},
    sim::{
        orders::OrderOutcomes,
        world::{
            Active, CharacterId, Intent, Occupancy, Orders, Plan, Position, Step, Task, TileMap,
            Walker, in_turn,
        },
    },
};

pub fn begin_steps(
    (map, active): (Res<TileMap>, Res<Active>),
    mut walkers: Query<(&Intent, &Position, &mut Plan, &mut Walker)>,
) {
    let mut walkers = walkers.iter_many_mut(&active.entities);
    while let Some((intent, here, mut plan, mut walker)) = walkers.fetch_next() {
        if matches!(intent, Intent::Walk { .. }) {
            begin_step(&map.grid, here.0, &mut plan, &mut walker);
        }
    }
}

#[inline]
pub fn begin_step(grid: &Grid, here: Tile, plan: &mut Plan, walker: &mut Walker) {
    if let Some(to) = plan.take_step(here) {
        let ticks = walker.gait.step(grid.flags(to));
        walker.step = Some(Step { to, elapsed: 0, ticks });
        walker.facing = here.direction_to(to).unwrap_or(walker.facing);
    }
}

/// Moves every walker, whether orders or a mode set them off. Gives the characters who have arrived
/// on a tile, in the roster's order.
pub fn advance_steps(
    mut occupancy: ResMut<Occupancy>,
    mut walkers: Query<(Option<&CharacterId>, &mut Position, &mut Walker)>,
) -> Vec<(CharacterId, Tile)> {
    let mut arrivals = Vec::new();
    walkers.iter_mut().for_each(|(who, mut position, mut walker)| {
        let Some(step) = &mut walker.step else {
            return;
        };
        step.elapsed += 1;
        if step.elapsed >= step.ticks {
            if let Some(&who) = who {
                occupancy.leave(who, position.0);
                occupancy.enter(who, step.to);
            }
            position.0 = step.to;
            (walker.step, walker.steps) = (None, walker.steps + 1);
            arrivals.extend(who.map(|&who| (who, position.0)));
        }
    });
    occupancy.age(arrivals.len());
    in_turn(arrivals.into_iter())
}

/// A walk ends on the tick of its last step, so that it takes exactly the ticks that were planned.
pub fn finish_arrivals(
    mut characters: Query<(&CharacterId, &Position, &Walker, &mut Orders)>,
    mut outcomes: OrderOutcomes,
) {
    let arrivals = characters.iter_mut().filter(|(_, position, walker, orders)| {
        walker.step.is_none()
            && matches!(orders.current(), Some(Task::Go(to) | Task::Hurry(to)) if to == position.0)
    });
    for (who, mut orders) in in_turn(arrivals.map(|(&who, .., orders)| (who, orders))) {
        outcomes.end(who, &mut orders, Ok(()));
    }
}
