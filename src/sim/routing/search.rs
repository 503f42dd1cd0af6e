//! Finding the routes that were asked for.

use std::cell::OnceCell;

use bevy::ecs::{prelude::*, system::SystemParam};

use super::{
    requests::{RouteRequest, RouteRequests, Routing},
    router::{Found, Router},
};
use crate::{
    path::Boosts,
    sim::{
        orders::OrderOutcomes,
        world::{Item, Orders, Piles, Plan, Roster, TileMap, Walker},
    },
};

/// In a small game everyone has their route in the tick that they ask for it.
pub fn find_routes(requests: Res<RouteRequests>, mut finder: RouteFinder) {
    let boosts = OnceCell::new();
    for request in &requests.0 {
        let found = finder.search(request, &boosts);
        finder.hand_over(request, found);
    }
}

#[derive(SystemParam)]
pub struct RouteFinder<'w, 's> {
    roster: Res<'w, Roster>,
    map: Res<'w, TileMap>,
    piles: Res<'w, Piles>,
    items: Query<'w, 's, &'static Item>,
    characters: Query<'w, 's, (&'static Walker, &'static mut Plan, &'static mut Orders)>,
    outcomes: OrderOutcomes<'w>,
    router: Local<'s, Router>,
}

impl RouteFinder<'_, '_> {
    /// `boosts` is filled by the first hurry of the tick, and serves the rest.
    pub fn search(&mut self, request: &RouteRequest, boosts: &OnceCell<Boosts>) -> Option<Found> {
        let (walker, ..) = self.characters.get(self.roster.character(request.who)).ok()?;
        let boost_of = |item| self.items.get(self.roster.item(item)).ok()?.design.kind.boost;
        let boosts = || boosts.get_or_init(|| self.piles.boosts(boost_of));
        self.router.route(&self.map, (request.here, walker.gait), request.goal, boosts)
    }

    /// With no route, their way has been sealed since they asked. The next review will say so.
    pub fn hand_over(&mut self, request: &RouteRequest, found: Option<Found>) {
        let entity = self.roster.character(request.who);
        let Ok((_, mut plan, mut orders)) = self.characters.get_mut(entity) else {
            return;
        };
        let Some(Found { route, may_not_be_best, .. }) = found else {
            return *plan = Plan::default();
        };
        *plan = Plan::along(&route, request.goal, self.map.revision);
        orders.wait = None;
        if may_not_be_best {
            self.outcomes.doubt(&orders);
        }
    }
}

/// In a small game any edit has everyone find their route again.
pub fn distrust_routes(mut map: ResMut<TileMap>, mut routing: ResMut<Routing>) {
    routing.trusted_from = map.revision;
    map.changed.clear();
}
