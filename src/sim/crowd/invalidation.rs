//! Works out whose routes an edit may have spoiled or beaten.

use bevy::ecs::prelude::*;

use super::{queues::NODES_A_QUEUE, scents::SEARCHES_A_SCENT};
use crate::{
    grid::{Direction, Grid, Tile},
    path::{Length, Scent},
    sim::{
        routing::Routing,
        world::{Clock, Goal, Plan, Position, TileMap, Walker},
    },
};

/// With more tiles than this to look into, it is cheaper for everyone to ask again.
const MOST_CHANGES: usize = 64;
/// What it costs, on average, to hold one route against one tile.
const NODES_A_FOLLOWER: usize = 8;

/// Someone with a route that has not been doubted yet.
struct Follower<'a> {
    start: Tile,
    goal: Goal,
    plan: Mut<'a, Plan>,
}

/// Each tile is judged on the map and the routes as they are now, so it may wait for its turn.
pub fn invalidate_routes(
    clock: Res<Clock>,
    mut map: ResMut<TileMap>,
    mut routing: ResMut<Routing>,
    mut scent: Local<Scent>,
    mut walkers: Query<(&Position, &Walker, &mut Plan)>,
) {
    if map.changed.len() > MOST_CHANGES {
        routing.trusted_from = map.revision;
        map.changed.clear();
    }
    if map.changed.is_empty() {
        return;
    }
    let followers = walkers.iter_mut().filter_map(|(here, walker, plan)| {
        let is_followed = !plan.ahead.is_empty() && routing.trusts(&plan, map.revision);
        let goal = plan.goal().filter(|_| is_followed)?;
        Some(Follower { start: walker.step.map_or(here.0, |step| step.to), goal, plan })
    });
    let mut followers: Vec<_> = followers.collect();
    let mut nodes = 0;
    while nodes < NODES_A_QUEUE
        && let Some(tile) = map.changed.pop_front()
    {
        let grid = &map.grid;
        let is_solid = !grid.is_walkable(tile);
        let is_spoiled = |it: &mut Follower| {
            it.goal.depends_on(tile)
                || (is_solid && it.could_pass(tile) && it.plan.touches(it.start, tile))
        };
        for mut follower in followers.extract_if(.., is_spoiled) {
            follower.plan.ask(clock.0);
        }
        nodes += followers.len() * NODES_A_FOLLOWER;
        if !is_solid {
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
    let mut suspects: Vec<_> = followers.iter_mut().filter(|it| it.could_pass(tile)).collect();
    let gates = [tile, tile.towards(Direction::North), tile.towards(Direction::South)];
    let mut nodes = 0;
    let gates = gates.into_iter().filter(|&gate| gate == tile || rounds_corner(grid, tile, gate));
    for gate in gates {
        if suspects.len() <= SEARCHES_A_SCENT {
            for follower in suspects {
                follower.plan.ask(now);
            }
            break;
        }
        scent.spread(grid, [gate]);
        nodes += scent.reach(grid);
        suspects.retain_mut(|Follower { start, goal, plan }| {
            let Some(there) =
                scent.length(grid, *start).filter(|it| it.steps.saturating_sub(2) <= plan.steps)
            else {
                return false;
            };
            // Spares listing the goal's tiles. None is more than `radius` steps nearer than an open
            // target, and going past the corner saves one more.
            let has_open_target =
                matches!(goal, Goal::StandOn(_) | Goal::Reach(_)) && grid.is_walkable(goal.tile());
            if has_open_target
                && let Some(onward) = scent.steps(grid, goal.tile())
                && there.steps + onward > plan.steps.saturating_add(1 + goal.radius())
            {
                return false;
            }
            let onward = goal.tiles(grid).into_iter().filter_map(|end| scent.length(grid, end));
            let Some(way) = onward.min().map(|onward| there + onward) else {
                return false;
            };
            // On a small floor an equal way may come first in the order of ties.
            let beats = |way: Length| {
                way.steps <= plan.steps && {
                    let length = plan.length(*start);
                    way < length || (way == length && !grid.is_large())
                }
            };
            if beats(way) {
                plan.ask(now);
                return false;
            }
            // Going past the tile's corner, and not by it, makes two steps into one diagonal.
            let cut = Length { steps: way.steps.saturating_sub(1), diagonals: way.diagonals + 1 };
            gate != tile || beats(cut)
        });
    }
    nodes
}

/// Whether there is a diagonal from the gate to either side of the tile.
fn rounds_corner(grid: &Grid, tile: Tile, gate: Tile) -> bool {
    let sides = [Direction::East, Direction::West].map(|side| tile.towards(side));
    let ends = grid.cell(gate).filter(|_| grid.is_walkable(gate)).map(|cell| grid.steps_from(cell));
    ends.into_iter().flatten().any(|(_, next)| sides.contains(&grid.tile(next)))
}

impl Follower<'_> {
    /// Whether a route as long as theirs could go by the tile, even over open floor.
    fn could_pass(&self, tile: Tile) -> bool {
        let least = self.start.apart(tile) + tile.apart(self.goal.tile());
        least <= self.plan.steps.saturating_add(2 + self.goal.radius())
    }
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
        self.tile().apart(tile) <= self.radius()
    }
}
