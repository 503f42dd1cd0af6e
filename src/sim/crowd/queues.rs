//! A crowd queues for its routes, on a budget of nodes.
//!
//! Who is served when depends only on what is saved, and never on the clock or on a cache.

use std::{cell::OnceCell, cmp::Reverse};

use bevy::ecs::prelude::*;
use fnv::FnvHashMap;

use super::{
    parallel::ParallelSearch,
    scents::{SEARCHES_A_SCENT, Scented, Scents},
};
use crate::sim::{
    routing::{RouteFinder, RouteRequest, RouteRequests},
    world::{Goal, TileMap},
};

/// What each queue may spend in a tick. The search that uses it up is still finished.
pub const NODES_A_QUEUE: usize = 200_000;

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
    fn admits(self, wanted: &RouteRequest, scented: &Scented) -> bool {
        match self {
            Self::Latest => wanted.line.is_some(),
            Self::Longest => true,
            Self::Scented => scented.goals.contains(&wanted.goal),
        }
    }
}

pub fn serve_queues(
    map: Res<TileMap>,
    mut requests: ResMut<RouteRequests>,
    mut scented: ResMut<Scented>,
    (mut scents, mut parallel): (Local<Scents>, Local<ParallelSearch>),
    mut finder: RouteFinder,
) {
    let (requests, scented) = (&mut requests.0, &mut *scented);
    scented.forget_unless(map.revision);
    let boosts = OnceCell::new();
    let mut sharers = FnvHashMap::<Goal, usize>::default();
    sharers.reserve(requests.len());
    for wanted in requests.iter().filter(|wanted| !matches!(wanted.goal, Goal::HurryTo(_))) {
        *sharers.entry(wanted.goal).or_default() += 1;
    }
    let follows_scent = |goal, scented: &Scented| {
        sharers.get(&goal).is_some_and(|&count| count > SEARCHES_A_SCENT)
            || scented.goals.contains(&goal)
    };

    for queue in [Queue::Latest, Queue::Longest, Queue::Scented] {
        match queue {
            Queue::Latest => {
                requests.sort_by_key(|it| (Reverse((it.request.renewed, it.line)), it.who))
            }
            Queue::Longest => requests.sort_by_key(|it| (it.request.since, it.who)),
            Queue::Scented => {}
        }
        let is_lone = |it: &&RouteRequest| {
            queue.admits(it, scented)
                && !matches!(it.goal, Goal::HurryTo(_))
                && !follows_scent(it.goal, scented)
        };
        let mut searched = parallel.search(&map, requests.iter().filter(is_lone), NODES_A_QUEUE);
        let mut nodes = 0;
        requests.retain(|wanted @ &RouteRequest { who, here, goal, .. }| {
            if nodes >= NODES_A_QUEUE || !queue.admits(wanted, scented) {
                return true;
            }

            let found = if follows_scent(goal, scented) {
                scents.route(scented, &map.grid, here, goal)
            } else {
                searched.remove(&who).or_else(|| finder.search(wanted, &boosts))
            };
            nodes += found.as_ref().map_or(0, |found| found.nodes);
            finder.hand_over(wanted, found);
            false
        });
    }
}
