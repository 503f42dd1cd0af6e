//! Who needs a route.

use bevy::ecs::prelude::*;

use crate::{
    grid::Tile,
    sim::{
        orders::OrderOutcomes,
        world::{
            Active, CharacterId, Clock, Goal, Intent, LineId, Orders, Plan, Position, Request,
            Roster, TileMap, Wait, in_turn,
        },
    },
};

#[derive(Resource, Clone, Default)]
pub struct Routing {
    /// Routes found on earlier revisions are all in doubt.
    pub trusted_from: u64,
}

impl Routing {
    /// Floors and boosts matter to a hurry too, so it doubts every edit.
    pub fn trusts(&self, plan: &Plan, revision: u64) -> bool {
        plan.request.is_none()
            && plan.made_for.is_some_and(|(goal, made_at)| match goal {
                Goal::HurryTo(_) => made_at == revision,
                _ => made_at >= self.trusted_from,
            })
    }
}

/// Someone who wants a route in this tick.
#[derive(Clone, Copy)]
pub struct RouteRequest {
    pub who: CharacterId,
    pub here: Tile,
    pub goal: Goal,
    pub request: Request,
    /// The player's order that they are standing still for, if it is one.
    pub line: Option<LineId>,
}

#[derive(Resource, Default)]
pub struct RouteRequests(pub Vec<RouteRequest>);

/// Those with no way at all are told so now, at no cost.
pub fn gather_requests(
    (roster, clock, map): (Res<Roster>, Res<Clock>, Res<TileMap>),
    (routing, active): (Res<Routing>, Res<Active>),
    mut characters: Query<(&CharacterId, &Intent, &Position, &mut Plan, &mut Orders)>,
    mut outcomes: OrderOutcomes,
    mut requests: ResMut<RouteRequests>,
) {
    let mut stalled = Vec::new();
    requests.0.clear();
    for &entity in &active.entities {
        let Ok((&who, intent, here, mut plan, orders)) = characters.get_mut(entity) else {
            continue;
        };
        let Intent::Walk { goal, ref if_no_way } = *intent else {
            // In a crowd, a route that nobody follows is not kept up, and its place in the queue lapses.
            if roster.is_crowd() && (orders.queue.is_empty() || orders.waits_on(map.revision)) {
                *plan = Plan::default();
            }
            continue;
        };
        let is_new_goal = plan.goal() != Some(goal);
        if is_new_goal || !plan.can_go_on(&map.grid, here.0) {
            plan.stop(goal, map.revision);
        } else if routing.trusts(&plan, map.revision) {
            continue;
        }
        if !map.has_way(here.0, goal) {
            *plan = Plan::default();
            stalled.push((who, if_no_way.clone()));
            continue;
        }
        let request = plan.ask(clock.0);
        if is_new_goal {
            request.renewed = clock.0;
        }
        let request = *request;
        let line = orders.queue.front().and_then(|it| it.line).filter(|_| plan.ahead.is_empty());
        requests.0.push(RouteRequest { who, here: here.0, goal, request, line });
    }
    for (who, reason) in in_turn(stalled.into_iter()) {
        if let Ok((.., mut orders)) = characters.get_mut(roster.character(who)) {
            outcomes.stall(who, &mut orders, Wait { reason, revision: map.revision });
        }
    }
}
