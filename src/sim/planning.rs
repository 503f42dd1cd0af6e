//! Finds a route for everyone who means to walk and has no good one.

use bevy::ecs::prelude::*;
use serde::{Deserialize, Serialize};

use super::{
    character::Position,
    orders::{Clerk, Orders, Wait},
    review::Intent,
    roster::Roster,
    situation::Goal,
    tile_map::TileMap,
};
use crate::{grid::Tile, path::BreadthFirst};

#[derive(Component, Clone, Default, Serialize, Deserialize)]
pub struct Plan {
    /// The goal and the map revision that the route was found for.
    pub made_for: Option<(Goal, u64)>,
    /// Last tile first, so that a step pops one.
    pub ahead: Vec<Tile>,
}

/// Any edit makes every plan stale: it may have closed the way, or opened a shorter one.
pub fn plan_routes(
    roster: Res<Roster>,
    map: Res<TileMap>,
    mut search: Local<BreadthFirst>,
    mut characters: Query<(&Intent, &Position, &mut Plan, &mut Orders)>,
    mut clerk: Clerk,
) {
    for (who, entity) in roster.characters() {
        let Ok((Intent::Walk { goal, if_no_way }, here, mut plan, mut orders)) =
            characters.get_mut(entity)
        else {
            continue;
        };
        let made_for = Some((*goal, map.revision));
        if plan.made_for == made_for {
            continue;
        }
        if let Some(route) = search.route(&map.grid, here.0, goal.tiles(&map.grid)) {
            *plan = Plan { made_for, ahead: route.tiles()[1..].iter().rev().copied().collect() };
            orders.wait = None;
        } else {
            *plan = Plan::default();
            clerk.stall(
                who,
                &mut orders,
                Wait { reason: if_no_way.clone(), revision: map.revision },
            );
        }
    }
}
