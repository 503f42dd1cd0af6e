//! Daily and endless puzzles. `docs/villain-levels.md` describes them.
//!
//! Players compare scores, so a date or a seed must give the same puzzle for good. Every number
//! here, the order of every roll and the solver's answers are all part of that promise.

mod marking;
mod room;
#[cfg(test)]
mod tests;

use std::{
    fmt,
    ops::{ControlFlow, RangeInclusive},
};

use jiff::civil::Date;

use self::room::Room;
use super::{Board, Effort, Layout, solve, solver::dice::Dice};
use crate::{
    grid::Size,
    modes::editor::villain_medals,
    path::Scent,
    sim::{Level, Simulation},
};

/// A map is dull if greedy placement makes this percentage of the solver's score, or more.
const DULL_PERCENT: u32 = 70;
/// A map is first tried with this many times fewer iterations than set its medals.
const GLANCE: u64 = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Scale {
    Small,
    Medium,
    Large,
}

struct Recipe {
    /// With the outer walls.
    size: Size,
    budget: RangeInclusive<i32>,
    princesses: RangeInclusive<i32>,
    twists: RangeInclusive<i32>,
    iterations: u64,
}

impl Scale {
    pub const ALL: [Self; 3] = [Self::Small, Self::Medium, Self::Large];

    fn recipe(self) -> Recipe {
        let (size, budget, princesses, twists, iterations) = match self {
            Self::Small => (Size::new(15, 9), 6..=8, 1..=2, 0..=1, 60_000),
            Self::Medium => (Size::new(19, 11), 10..=13, 2..=3, 2..=2, 120_000),
            Self::Large => (Size::new(25, 13), 15..=19, 2..=3, 4..=4, 100_000),
        };
        Recipe { size, budget, princesses, twists, iterations }
    }
}

impl fmt::Display for Scale {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(["Small", "Medium", "Large"][*self as usize])
    }
}

pub fn daily(date: Date, scale: Scale) -> Level {
    // The seed reads as the date, so 20261226 is the endless puzzle that 26 December 2026 had.
    let seed = i64::from(date.year()) * 10_000 + i64::from(date.month()) * 100;
    let seed = (seed + i64::from(date.day())).cast_unsigned();
    generate(&daily_name(date, scale), seed, scale)
}

pub fn daily_name(date: Date, scale: Scale) -> String {
    format!("{scale} daily, {}", date.strftime("%-d %b %Y"))
}

pub fn endless(seed: u64, scale: Scale) -> Level {
    generate(&format!("{scale} puzzle {seed}"), seed, scale)
}

fn generate(name: &str, seed: u64, scale: Scale) -> Level {
    let recipe = scale.recipe();
    let mut dice = Dice::new(seed.wrapping_mul(Scale::ALL.len() as u64).wrapping_add(scale as u64));
    loop {
        let Some(mut level) = recipe.draft(name, &mut dice) else { continue };
        let board = Board::of(&level);
        let glimpsed = best_score(&board, recipe.iterations / GLANCE);
        if !is_dull(&board, glimpsed) {
            let best = best_score(&board, recipe.iterations).max(glimpsed);
            level.info.medals = Some(villain_medals(board.score(&Layout::new()), best));
            return level;
        }
    }
}

impl Recipe {
    /// Gives nothing if the room is too full, or has floor that nobody could reach.
    fn draft(&self, name: &str, dice: &mut Dice) -> Option<Level> {
        let [budget, princesses, twists] =
            [&self.budget, &self.princesses, &self.twists].map(|range| dice.roll(range.clone()));
        let mut room = Room::built(self.size, budget as usize, dice);
        room.mark(princesses as u8, twists as usize)?;
        room.furnish()?;
        room.finish(name).filter(is_all_one_room)
    }
}

fn is_all_one_room(level: &Level) -> bool {
    let (furnished, mut scent) = (Simulation::new(level.clone()), Scent::default());
    let grid = furnished.view().grid();
    let floor = || grid.tiles().filter(|&tile| grid.is_walkable(tile));
    scent.spread(grid, floor().take(1));
    floor().all(|tile| scent.steps(grid, tile).is_some())
}

fn best_score(board: &Board, iterations: u64) -> u32 {
    let effort = Effort { iterations: Some(iterations), ..Effort::default() };
    solve(board, effort, |_| ControlFlow::Continue(())).score
}

/// So is one that is sealed from the start, where both score nothing.
fn is_dull(board: &Board, best: u32) -> bool {
    board.score(&board.greedy()) * 100 >= best * DULL_PERCENT
}
