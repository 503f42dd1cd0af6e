//! Lets those with a good route take its next step, without being visited by every other system.

use bevy::ecs::prelude::*;

use crate::sim::{
    movement::begin_step,
    routing::Routing,
    world::{Active, Intent, Plan, Position, TileMap, Walker},
};

pub fn keep_walking(
    (map, routing): (Res<TileMap>, Res<Routing>),
    mut active: ResMut<Active>,
    mut walkers: Query<(&Intent, &Position, &mut Plan, &mut Walker)>,
) {
    let Active { entities, walking, .. } = &mut *active;
    for &entity in &*walking {
        if let Ok((&Intent::Walk { goal, .. }, here, mut plan, mut walker)) =
            walkers.get_mut(entity)
            && plan.goal() == Some(goal)
            && routing.trusts(&plan, map.revision)
            && plan.can_go_on(&map.grid, here.0)
        {
            begin_step(&map.grid, here.0, &mut plan, &mut walker);
        } else {
            entities.push(entity);
        }
    }
}
