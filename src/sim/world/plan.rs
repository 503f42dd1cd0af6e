//! The route that someone is following, and their place in the queue for a new one.

use std::ops::Deref;

use bevy::ecs::prelude::*;

use super::goal::Goal;
use crate::{
    grid::{Grid, Tile},
    path::{Length, Route},
};

#[derive(Component, Clone, Default)]
pub struct Plan {
    /// The goal and the map revision that the route was found, or asked, for.
    pub made_for: Option<(Goal, u64)>,
    pub ahead: Bends,
    /// How many that comes to. Most edits are plainly too far off to matter to so many.
    pub steps: u32,
    /// Until it is answered, they go on along whatever is left of the old route.
    pub request: Option<Request>,
}

/// Only the tiles where a route bends or ends, the last first.
#[derive(Clone, Default)]
pub struct Bends {
    tiles: Vec<Tile>,
    /// Kept at hand, since a crowd would miss the cache on every step to look it up.
    next: Option<Tile>,
    /// The [`blocks`] that the stretches between bends cross. Most edits are in none of them.
    blocks: u64,
}

impl From<Vec<Tile>> for Bends {
    fn from(tiles: Vec<Tile>) -> Self {
        let blocks = tiles.array_windows().fold(0, |all, &stretch| all | blocks(stretch));
        Self { next: tiles.last().copied(), blocks, tiles }
    }
}

impl Deref for Bends {
    type Target = [Tile];

    fn deref(&self) -> &[Tile] {
        &self.tiles
    }
}

impl Bends {
    fn pass(&mut self, tile: Tile) {
        if self.next == Some(tile) {
            self.tiles.pop();
            self.next = self.tiles.last().copied();
        }
    }
}

/// In ticks.
#[derive(Clone, Copy)]
pub struct Request {
    pub since: u64,
    /// When the goal last changed. They keep their place, or a chase would never get a turn.
    pub renewed: u64,
}

impl Plan {
    pub fn along(route: &Route, goal: Goal, revision: u64) -> Self {
        let bends = route.tiles().array_windows().filter_map(|&[before, tile, after]| {
            (heading(before, tile) != heading(tile, after)).then_some(tile)
        });
        let end = (route.steps() > 0).then(|| route.end());
        let mut ahead: Vec<Tile> = end.into_iter().chain(bends.rev()).collect();
        ahead.shrink_to_fit();
        let (ahead, steps) = (ahead.into(), route.steps() as u32);
        Self { made_for: Some((goal, revision)), ahead, steps, request: None }
    }

    /// Drops the route, but not the place in the queue.
    pub fn stop(&mut self, goal: Goal, revision: u64) {
        *self = Self { made_for: Some((goal, revision)), request: self.request, ..Self::default() };
    }

    pub fn goal(&self) -> Option<Goal> {
        self.made_for.map(|(goal, _)| goal)
    }

    pub fn ask(&mut self, now: u64) -> &mut Request {
        self.request.get_or_insert(Request { since: now, renewed: now })
    }

    #[inline]
    pub fn can_go_on(&self, grid: &Grid, here: Tile) -> bool {
        self.next_tile(here).is_some_and(|next| grid.allows_step(here, next))
    }

    #[inline]
    pub fn take_step(&mut self, here: Tile) -> Option<Tile> {
        let next = self.next_tile(here)?;
        self.ahead.pass(next);
        self.steps = self.steps.saturating_sub(1);
        Some(next)
    }

    pub fn length(&self, start: Tile) -> Length {
        let stretches = self.stretches(start).map(|[from, to]| {
            let (across, down) = (from.x.abs_diff(to.x), from.y.abs_diff(to.y));
            let steps = across.max(down) + from.floor.abs_diff(to.floor);
            Length { steps, diagonals: across.min(down) }
        });
        stretches.fold(Length::default(), |sum, stretch| sum + stretch)
    }

    /// Whether the route crosses the tile, or passes a corner of it on a diagonal.
    pub fn touches(&self, start: Tile, tile: Tile) -> bool {
        let between = |value: i32, a: i32, b: i32| a.min(b) <= value && value <= a.max(b);
        let crosses = |&[from, to]: &[Tile; 2]| {
            between(tile.x, from.x, to.x)
                && between(tile.y, from.y, to.y)
                && between(tile.floor, from.floor, to.floor)
                && (from.x == to.x
                    || from.y == to.y
                    || tile.x.abs_diff(from.x).abs_diff(tile.y.abs_diff(from.y)) <= 1)
        };
        // The first stretch begins at the walker, so `blocks` leaves it out.
        self.ahead.next.is_some_and(|next| crosses(&[start, next]))
            || (self.ahead.blocks & blocks([tile; 2]) != 0
                && self.ahead.array_windows().any(crosses))
    }

    fn stretches(&self, start: Tile) -> impl Iterator<Item = [Tile; 2]> {
        self.ahead.iter().rev().scan(start, |from, &to| Some([std::mem::replace(from, to), to]))
    }

    #[inline]
    fn next_tile(&self, here: Tile) -> Option<Tile> {
        let [dx, dy, rise] = heading(here, self.ahead.next?);
        Some(here.shifted(dx, dy).on_floor(here.floor + rise))
    }
}

fn heading(from: Tile, to: Tile) -> [i32; 3] {
    [to.x - from.x, to.y - from.y, to.floor - from.floor].map(i32::signum)
}

/// A bit for each block of 64 x 64 tiles that the box round a stretch overlaps. Blocks that are
/// eight apart share one.
fn blocks([from, to]: [Tile; 2]) -> u64 {
    let span = |a: i32, b: i32| (a.min(b) >> 6..=a.max(b) >> 6).take(8).map(|block| block & 7);
    let row = span(from.x, to.x).fold(0, |bits, column| bits | 1 << column);
    span(from.y, to.y).fold(0, |bits, line| bits | row << (8 * line))
}
