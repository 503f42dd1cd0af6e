//! Finds a route for everyone who means to walk and has no good one.

use bevy::ecs::prelude::*;
use serde::{Deserialize, Serialize};

use super::{
    Item,
    character::Position,
    item::Piles,
    orders::{Clerk, Orders, Wait},
    review::Intent,
    roster::Roster,
    situation::Goal,
    tile_map::TileMap,
    walking::Walker,
};
use crate::{
    grid::{Grid, Tile},
    path::{AStar, Boosts, BreadthFirst, Gait, Route, Trip},
};

#[derive(Component, Clone, Default, Serialize, Deserialize)]
pub struct Plan {
    /// The goal and the map revision that the route was found for.
    pub made_for: Option<(Goal, u64)>,
    /// Last tile first, so that a step pops one.
    pub ahead: Vec<Tile>,
}

/// The scratch space of both searches, which the tick and the previews each keep.
#[derive(Default)]
pub struct Router {
    breadth_first: BreadthFirst,
    a_star: AStar,
}

impl Router {
    /// The route, and whether a better one may have been missed. Only a hurry asks for the boosts.
    pub fn route(
        &mut self,
        grid: &Grid,
        (start, gait): (Tile, Gait),
        goal: Goal,
        boosts: impl FnOnce() -> Boosts,
    ) -> Option<(Route, bool)> {
        let Goal::HurryTo(tile) = goal else {
            return Some((self.breadth_first.route(grid, start, goal.tiles(grid))?, false));
        };
        let trip = Trip { grid, boosts: &boosts(), start, gait, goals: &[tile] };
        trip.quickest(&mut self.a_star).map(|found| (found.route, found.may_not_be_best))
    }
}

/// Any edit makes every plan stale: it may have closed the way, or opened a shorter one.
pub fn plan_routes(
    roster: Res<Roster>,
    map: Res<TileMap>,
    piles: Res<Piles>,
    items: Query<&Item>,
    mut router: Local<Router>,
    mut characters: Query<(&Intent, &Position, &Walker, &mut Plan, &mut Orders)>,
    mut clerk: Clerk,
) {
    let boosts = || piles.boosts(|item| items.get(roster.item(item)).ok()?.design.kind.boost);
    for (who, entity) in roster.characters() {
        let Ok((Intent::Walk { goal, if_no_way }, here, walker, mut plan, mut orders)) =
            characters.get_mut(entity)
        else {
            continue;
        };
        let made_for = Some((*goal, map.revision));
        if plan.made_for == made_for {
            continue;
        }
        if let Some((route, may_not_be_best)) =
            router.route(&map.grid, (here.0, walker.gait), *goal, boosts)
        {
            let ahead = route.tiles()[1..].iter().rev().copied().collect();
            *plan = Plan { made_for, ahead };
            if may_not_be_best {
                clerk.doubt(&orders);
            }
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
