//! Finds routes for those who mean to walk and have no good one.
//!
//! In a small game everyone has theirs at once. A crowd queues for a budget of nodes, so who is
//! served when depends only on what is saved, and never on the clock or on a cache.

mod news;
mod plan;
mod router;
mod scents;
mod scouts;
#[cfg(test)]
mod tests;

use std::{cell::OnceCell, cmp::Reverse};

use bevy::ecs::prelude::*;
use fnv::FnvHashMap;
use serde::{Deserialize, Serialize};

use self::{
    news::SEARCHES_A_SCENT,
    plan::Request,
    scents::{Scented, Scents},
    scouts::Scouts,
};
pub use self::{
    news::spread_news,
    plan::Plan,
    router::{Found, Router},
};
use super::{
    CharacterId, Clock, Goal, Item, LineId,
    character::Position,
    glance::Astir,
    item::Piles,
    orders::{Clerk, Orders, Wait},
    review::Intent,
    roster::{Roster, in_turn},
    tile_map::TileMap,
    walking::Walker,
};
use crate::grid::Tile;

/// What each queue may spend in a tick. The search that uses it up is still finished.
const NODES_A_QUEUE: usize = 200_000;

#[derive(Resource, Clone, Default, Serialize, Deserialize)]
pub struct Planning {
    /// Routes found on earlier revisions are all in doubt.
    pub trusted_from: u64,
    pub scented: Scented,
}

impl Planning {
    /// Floors and boosts matter to a hurry too, so it doubts every edit.
    fn trusts(&self, plan: &Plan, revision: u64) -> bool {
        plan.request.is_none()
            && plan.made_for.is_some_and(|(goal, made_at)| match goal {
                Goal::HurryTo(_) => made_at == revision,
                _ => made_at >= self.trusted_from,
            })
    }
}

/// Someone who wants a route in this tick.
#[derive(Clone, Copy)]
pub struct Asker {
    who: CharacterId,
    here: Tile,
    goal: Goal,
    request: Request,
    /// The player's order that they are standing still for, if it is one.
    line: Option<LineId>,
}

/// Those with no way at all are told so now, at no cost.
pub fn gather_requests(
    (roster, clock, map): (Res<Roster>, Res<Clock>, Res<TileMap>),
    (planning, astir): (Res<Planning>, Res<Astir>),
    mut characters: Query<(&CharacterId, &Intent, &Position, &mut Plan, &mut Orders)>,
    mut clerk: Clerk,
) -> Vec<Asker> {
    let (mut askers, mut stalled) = (Vec::new(), Vec::new());
    for &entity in &astir.0 {
        let Ok((&who, intent, here, mut plan, orders)) = characters.get_mut(entity) else {
            continue;
        };
        let (Intent::Walk { goal, .. } | Intent::WalkOn(goal)) = *intent else {
            // No news is spent on a route that nobody follows, and its place in the queue lapses.
            if roster.is_crowd() && (orders.queue.is_empty() || orders.waits_on(map.revision)) {
                *plan = Plan::default();
            }
            continue;
        };
        let is_new_goal = plan.goal() != Some(goal);
        if is_new_goal || !plan.can_go_on(&map.grid, here.0) {
            plan.stop(goal, map.revision);
        } else if planning.trusts(&plan, map.revision) {
            continue;
        }
        if let Intent::Walk { if_no_way, .. } = intent
            && !map.has_way(here.0, &goal.tiles(&map.grid))
        {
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
        askers.push(Asker { who, here: here.0, goal, request, line });
    }
    for (who, reason) in in_turn(stalled.into_iter()) {
        if let Ok((.., mut orders)) = characters.get_mut(roster.character(who)) {
            clerk.stall(who, &mut orders, Wait { reason, revision: map.revision });
        }
    }
    askers
}

/// Each has a budget of its own, so none can starve another.
#[derive(Clone, Copy)]
enum Queue {
    /// The player's orders, the latest first, so that a click is answered at once.
    Latest,
    /// Everyone, by how long they have waited.
    Longest,
    /// Those whose goal has a scent, and who cost little.
    Scented,
}

impl Queue {
    fn admits(self, asker: &Asker, scented: &Scented) -> bool {
        match self {
            Self::Latest => asker.line.is_some(),
            Self::Longest => true,
            Self::Scented => scented.goals.contains(&asker.goal),
        }
    }
}

pub fn answer_requests(
    In(mut askers): In<Vec<Asker>>,
    (roster, map, piles): (Res<Roster>, Res<TileMap>, Res<Piles>),
    mut planning: ResMut<Planning>,
    (mut router, mut scents, mut scouts): (Local<Router>, Local<Scents>, Local<Scouts>),
    items: Query<&Item>,
    mut characters: Query<(&Walker, &mut Plan, &mut Orders)>,
    mut clerk: Clerk,
) {
    let scented = &mut planning.scented;
    scented.forget_unless(map.revision);
    let boosts = OnceCell::new();
    let boost_of = |item| items.get(roster.item(item)).ok()?.design.kind.boost;
    let mut sharers = FnvHashMap::<Goal, usize>::default();
    sharers.reserve(askers.len());
    for asker in askers.iter().filter(|asker| !matches!(asker.goal, Goal::HurryTo(_))) {
        *sharers.entry(asker.goal).or_default() += 1;
    }
    let follows_scent = |goal, scented: &Scented| {
        sharers.get(&goal).is_some_and(|&count| count > SEARCHES_A_SCENT)
            || scented.goals.contains(&goal)
    };
    let budget = if roster.is_crowd() { NODES_A_QUEUE } else { usize::MAX };

    for queue in [Queue::Latest, Queue::Longest, Queue::Scented] {
        match queue {
            Queue::Latest => {
                askers.sort_by_key(|it| (Reverse((it.request.renewed, it.line)), it.who))
            }
            Queue::Longest => askers.sort_by_key(|it| (it.request.since, it.who)),
            Queue::Scented => {}
        }
        let is_lone = |it: &&Asker| {
            queue.admits(it, scented)
                && !matches!(it.goal, Goal::HurryTo(_))
                && !follows_scent(it.goal, scented)
        };
        let mut scouted = match roster.is_crowd() {
            true => scouts.search(&map, askers.iter().filter(is_lone), budget),
            false => FnvHashMap::default(),
        };
        let mut nodes = 0;
        askers.retain(|asker @ &Asker { who, here, goal, .. }| {
            if nodes >= budget || !queue.admits(asker, scented) {
                return true;
            }
            let Ok((walker, mut plan, mut orders)) = characters.get_mut(roster.character(who))
            else {
                return false;
            };
            let found = if follows_scent(goal, scented) {
                scents.route(scented, &map.grid, here, goal)
            } else {
                let boosts = || boosts.get_or_init(|| piles.boosts(boost_of));
                scouted
                    .remove(&who)
                    .or_else(|| router.route(&map, (here, walker.gait), goal, boosts))
            };
            if let Some(Found { route, may_not_be_best, nodes: cost }) = found {
                *plan = Plan::along(&route, goal, map.revision);
                nodes += cost;
                orders.wait = None;
                if may_not_be_best {
                    clerk.doubt(&orders);
                }
            } else {
                // Their way has been sealed since they asked. The next review will say so.
                *plan = Plan::default();
            }
            false
        });
    }
}
