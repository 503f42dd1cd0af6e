//! The tiles between two that are in plain sight of each other.

use crate::{
    grid::{Grid, Moves, Tile},
    path::Route,
};

#[inline]
pub fn walk(route: &mut Route, end: Tile, moves: Moves) {
    let tiles = line(route.end(), end);
    if moves == Moves::Eight {
        return route.push_all(tiles);
    }
    for to in tiles {
        let from = route.end();
        route.push_all((from.x != to.x && from.y != to.y).then_some(Tile { x: to.x, ..from }));
        route.push(to);
    }
}

pub fn is_clear(grid: &Grid, start: Tile, goal: Tile) -> bool {
    let mut here = start;
    start.floor == goal.floor
        && line(start, goal).all(|to| {
            let from = std::mem::replace(&mut here, to);
            let crossed = [to, Tile { x: to.x, ..from }, Tile { y: to.y, ..from }];
            crossed.into_iter().all(|tile| grid.is_walkable(tile))
        })
}

/// The end of each step on a shortest way over open floor, diagonals first.
#[inline]
fn line(start: Tile, end: Tile) -> impl Iterator<Item = Tile> {
    let (dx, dy) = (end.x - start.x, end.y - start.y);
    let steps = dx.abs().max(dy.abs()).max((start.floor != end.floor).into());
    (1..steps + 1).map(move |step| {
        start.shifted(dx.min(step).max(-step), dy.min(step).max(-step)).on_floor(end.floor)
    })
}
