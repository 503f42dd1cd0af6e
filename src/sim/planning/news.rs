//! Works out whose routes an edit may have spoiled or beaten.

use bevy::ecs::prelude::*;

use super::{NODES_A_QUEUE, Plan, Planning};
use crate::{
    grid::{Direction, Grid, Tile},
    path::{Length, Scent},
    sim::{Clock, Goal, character::Position, roster::Roster, tile_map::TileMap, walking::Walker},
};

/// With more tiles than this to look into, it is cheaper for everyone to ask again.
const MOST_CHANGES: usize = 64;
/// So many searches cost about as much as one scent.
pub const SEARCHES_A_SCENT: usize = 16;

/// Someone with a route that has not been doubted yet.
struct Follower<'a> {
    start: Tile,
    goal: Goal,
    plan: Mut<'a, Plan>,
}

/// Each tile is judged on the map and the routes as they are now, so it may wait for its turn.
pub fn spread_news(
    (roster, clock): (Res<Roster>, Res<Clock>),
    mut map: ResMut<TileMap>,
    mut planning: ResMut<Planning>,
    mut scent: Local<Scent>,
    mut walkers: Query<(&Position, &Walker, &mut Plan)>,
) {
    if !roster.is_crowd() || map.changed.len() > MOST_CHANGES {
        planning.trusted_from = map.revision;
        map.changed.clear();
    }
    if map.changed.is_empty() {
        return;
    }
    let followers = walkers.iter_mut().filter_map(|(here, walker, plan)| {
        let is_followed = !plan.ahead.is_empty() && planning.trusts(&plan, map.revision);
        let goal = plan.goal().filter(|_| is_followed)?;
        Some(Follower { start: walker.step.map_or(here.0, |step| step.to), goal, plan })
    });
    let mut followers: Vec<_> = followers.collect();
    let bends: usize = followers.iter().map(|follower| follower.plan.ahead.len()).sum();
    let mut nodes = 0;
    while nodes < NODES_A_QUEUE
        && let Some(tile) = map.changed.pop_front()
    {
        let grid = &map.grid;
        let is_spoiled = |Follower { start, goal, plan }: &mut Follower| {
            goal.depends_on(tile) || (!grid.is_walkable(tile) && plan.touches(*start, tile))
        };
        for mut follower in followers.extract_if(.., is_spoiled) {
            follower.plan.ask(clock.0);
        }
        nodes += bends;
        if grid.is_walkable(tile) {
            nodes += offer_opening(grid, tile, &mut followers, &mut scent, clock.0);
        }
    }
}

/// Doubts every route that the newly open tile can beat, and gives the nodes that that took.
///
/// A way that is new crosses the tile, or passes a corner of it on a diagonal, which has the tile
/// to its north or south for one end. So the scents of those three tiles measure every such way.
fn offer_opening(
    grid: &Grid,
    tile: Tile,
    followers: &mut [Follower],
    scent: &mut Scent,
    now: u64,
) -> usize {
    let mut suspects: Vec<(Length, &mut Follower)> =
        followers.iter_mut().map(|it| (it.plan.length(it.start), it)).collect();
    suspects.retain(|(length, Follower { start, goal, .. })| {
        apart(*start, tile) + apart(tile, goal.tile()) <= length.steps + 2 + goal.radius()
    });
    let gates = [tile, tile.towards(Direction::North), tile.towards(Direction::South)];
    let mut nodes = 0;
    for gate in gates.into_iter().filter(|&gate| grid.is_walkable(gate)) {
        if suspects.len() <= SEARCHES_A_SCENT {
            for (_, follower) in suspects {
                follower.plan.ask(now);
            }
            break;
        }
        scent.spread(grid, [gate]);
        nodes += scent.reach(grid);
        suspects.retain_mut(|(length, Follower { start, goal, plan })| {
            let Some(there) = scent.length(grid, *start).filter(|it| it.steps <= length.steps + 2)
            else {
                return false;
            };
            let onward = goal.tiles(grid).into_iter().filter_map(|end| scent.length(grid, end));
            let Some(way) = onward.min().map(|onward| there + onward) else {
                return false;
            };
            // On a small floor an equal way may come first in the order of ties.
            if way < *length || (way == *length && !grid.is_large()) {
                plan.ask(now);
                return false;
            }
            // Going by the tile itself, and not past its corner, is one step more.
            gate != tile || way.steps <= length.steps + 1
        });
    }
    nodes
}

/// No route between two tiles has fewer steps.
fn apart(from: Tile, to: Tile) -> u32 {
    from.x.abs_diff(to.x).max(from.y.abs_diff(to.y))
}

impl Goal {
    /// No tile that meets the goal is further than this from [`Goal::tile`].
    fn radius(self) -> u32 {
        match self {
            Self::StandOn(_) | Self::HurryTo(_) => 0,
            Self::Reach(_) => 1,
            Self::Beside(piece) => piece.size().width.max(piece.size().height).unsigned_abs(),
        }
    }

    /// Whether an edit there could change which tiles meet it.
    fn depends_on(self, tile: Tile) -> bool {
        apart(self.tile(), tile) <= self.radius()
    }
}
