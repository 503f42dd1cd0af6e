//! The `pathfinding` crate's searches, given every help that ours have: a node is a `u32`, and its
//! neighbours come from the grid's own table with no allocation.

use std::collections::HashMap;

use pathfinding::prelude::{astar, bfs, dijkstra_all};

use crate::grid::{Flags, Grid, Tile};

/// Steps or ticks in the high half, and diagonals in the low.
pub fn cost(first: u64, diagonals: u64) -> u64 {
    first << 32 | diagonals
}

fn node(grid: &Grid, tile: Tile) -> u32 {
    grid.cell(tile).expect("trips are on the map") as u32
}

fn neighbours(grid: &Grid, node: u32) -> impl Iterator<Item = (u32, bool)> {
    grid.steps_across(node as usize).map(|(way, next)| (next as u32, way.is_diagonal()))
}

/// Gives the steps.
pub fn breadth_first(grid: &Grid, trip: [Tile; 2]) -> Option<u64> {
    let [start, goal] = trip.map(|tile| node(grid, tile));
    let path = bfs(&start, |&at| neighbours(grid, at).map(|(next, _)| next), |&at| at == goal)?;
    Some(path.len() as u64 - 1)
}

/// For every cell but the goal's, the one before it and its steps.
pub fn scent(grid: &Grid, goal: Tile) -> HashMap<u32, (u32, u32)> {
    dijkstra_all(&node(grid, goal), |&at| neighbours(grid, at).map(|(next, _)| (next, 1)))
}

pub fn fewest_steps(grid: &Grid, trip: [Tile; 2]) -> Option<u64> {
    cheapest(grid, trip, |_| 1)
}

pub fn fewest_ticks(grid: &Grid, trip: [Tile; 2]) -> Option<u64> {
    cheapest(grid, trip, |flags| flags.step_ticks().into())
}

/// Gives the [`cost`]. The estimate is that of open, polished floor.
fn cheapest(grid: &Grid, trip: [Tile; 2], price: impl Fn(Flags) -> u64 + Copy) -> Option<u64> {
    let [start, goal] = trip.map(|tile| node(grid, tile));
    let priced = |&at: &u32| {
        neighbours(grid, at).map(move |(next, is_diagonal)| {
            (next, cost(price(grid.flags_of_cell(next as usize)), is_diagonal.into()))
        })
    };
    let estimate = |&at: &u32| {
        let tile = grid.tile(at as usize);
        let (dx, dy) = (tile.x.abs_diff(trip[1].x), tile.y.abs_diff(trip[1].y));
        cost(price(Flags::POLISHED) * u64::from(dx.max(dy)), dx.min(dy).into())
    };
    astar(&start, priced, estimate, |&at| at == goal).map(|(_, cost)| cost)
}
