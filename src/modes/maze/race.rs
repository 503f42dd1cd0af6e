//! A race against the clock, through a maze that is seen only by lamplight.

use super::level::level_of;
use crate::{
    grid::{Flags, Size},
    maze::{Maze, Recipe, Style},
    path::BreadthFirst,
    sim::{Level, Medals, SECOND},
};

const NAME: &str = "Lamplit race";
/// A maze with loops forgives a wrong turning, so that a guess is a bet and not a blunder.
const RECIPE: Recipe = Recipe { style: Style::Wilson, size: Size::new(25, 13), seed: 0, loops: 35 };
/// In percent of the shortest way's time, for gold, silver and bronze. Each allows some seconds more to look about.
const ALLOWANCES: [u64; 3] = [140, 220, 350];
const LOOKING: u64 = 3 * SECOND;

/// By its number, which is its seed.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Race(pub u64);

impl Race {
    /// A level is a race only if it has both the name and the maze.
    pub fn of(name: &str, maze: &Maze) -> Option<Self> {
        Some(Self(name.strip_prefix(NAME)?.trim().parse().ok()?))
            .filter(|race| race.maze() == *maze)
    }

    fn maze(self) -> Maze {
        Recipe { seed: self.0, ..RECIPE }.generate()
    }

    pub fn level(self) -> Level {
        let maze = self.maze();
        let route =
            |start| BreadthFirst::default().route(&maze.grid, start, maze.goals.iter().copied());
        let steps = maze.start.and_then(route).map_or(0, |it| it.steps() as u64);
        let mut level = level_of(maze, format!("{NAME} {}", self.0));
        let [gold, silver, bronze] = ALLOWANCES.map(|percent| {
            (steps * u64::from(Flags::empty().step_ticks()) * percent / 100 + LOOKING) as u32
        });
        level.info.medals = Some(Medals { gold, silver, bronze });
        level.info.tip = Some("Click where to run, or drag. The clock starts when you do, and the prize glows in the dark".into());
        level
    }
}
