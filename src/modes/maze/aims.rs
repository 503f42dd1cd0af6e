//! Mazes to be drawn to an aim, with so many bookcases.

use super::level::level_of;
use crate::{
    grid::{Flags, Grid, Size, Tile},
    maze::Maze,
    path::{Algorithm, BreadthFirst, Gait, Trip},
    sim::{Level, Medals},
};

pub struct Aim {
    /// Its level goes by this, and so do saves and progress.
    pub name: &'static str,
    pub about: &'static str,
    pub size: Size,
    pub bookcases: usize,
    pub measure: Measure,
    /// Gold is the best that annealing found.
    pub medals: Medals,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Measure {
    Steps,
    Turns,
    /// The tiles that A* looks at.
    Visits,
}

/// Why a maze has no score.
#[derive(Clone, Copy, Debug, PartialEq, thiserror::Error)]
pub enum Foul {
    #[error("Too many bookcases: erase {0}")]
    TooMany(usize),
    #[error("Only bookcases count, with the start and the prize where they were. Undo the rest")]
    Changed,
    #[error("No way from the start to the prize")]
    NoWay,
}

pub const AIMS: [Aim; 3] = [
    Aim {
        name: "The long way round",
        about: "The longest way with 40 bookcases. Nobody squeezes between two that meet at a corner.",
        size: Size::new(19, 11),
        bookcases: 40,
        measure: Measure::Steps,
        medals: Medals { gold: 81, silver: 66, bronze: 45 },
    },
    Aim {
        name: "Dizzy",
        about: "The most turns with 16 bookcases. Any change of direction counts.",
        size: Size::new(15, 9),
        bookcases: 16,
        measure: Measure::Turns,
        medals: Medals { gold: 24, silver: 18, bronze: 11 },
    },
    Aim {
        name: "Fool the search",
        about: "With 5 bookcases, make A* look at as many tiles as you can. Watch the search shows how it thinks.",
        size: Size::new(21, 13),
        bookcases: 5,
        measure: Measure::Visits,
        medals: Medals { gold: 197, silver: 140, bronze: 70 },
    },
];

impl Measure {
    pub fn unit(self) -> &'static str {
        ["step", "turn", "tile"][self as usize]
    }
}

impl Aim {
    pub fn named(name: &str) -> Option<&'static Self> {
        AIMS.iter().find(|aim| aim.name == name)
    }

    /// A bare room, with the start and the prize in the middle of its two ends.
    pub fn room(&self) -> Maze {
        let [start, goal] = [1, self.size.width - 2].map(|x| Tile::new(x, self.size.height / 2));
        Maze { start: Some(start), goals: vec![goal], ..Maze::empty(self.size) }
    }

    pub fn level(&self) -> Level {
        let mut level = level_of(self.room(), self.name);
        level.info.tip = Some(self.about.into());
        level
    }

    pub fn score(&self, Maze { grid, start, goals }: &Maze) -> Result<u32, Foul> {
        let room = self.room();
        let mut bare = Grid::from_fn(grid.size(), |tile| grid.flags(tile) - Flags::BOOKCASE);
        bare.adjacency = grid.adjacency;
        let start = start
            .filter(|_| {
                (&bare, grid.floors(), *start, goals) == (&room.grid, 1, room.start, &room.goals)
            })
            .ok_or(Foul::Changed)?;
        if let Some(extra @ 1..) = grid.bookcases().count().checked_sub(self.bookcases) {
            return Err(Foul::TooMany(extra));
        }
        let route =
            BreadthFirst::default().route(grid, start, goals.iter().copied()).ok_or(Foul::NoWay)?;
        let figure = match self.measure {
            Measure::Steps => route.steps(),
            Measure::Turns => route
                .tiles()
                .array_windows()
                .filter(|&&[a, b, c]| a.direction_to(b) != b.direction_to(c))
                .count(),
            Measure::Visits => {
                Trip { grid, boosts: &Default::default(), start, gait: Gait::default(), goals }
                    .watch(Algorithm::AStar)
                    .visited
                    .len()
            }
        };
        Ok(figure as u32)
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeMap;

    use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};

    use super::*;
    use crate::formats::walls;

    fn score_of(aim: &Aim, bookcases: &[Tile]) -> Result<u32, Foul> {
        let mut maze = aim.room();
        bookcases.iter().for_each(|&it| maze.grid.set(it, maze.grid.flags(it) | Flags::BOOKCASE));
        aim.score(&maze)
    }

    #[test]
    fn each_aim_has_a_stored_maze_that_earns_gold_and_a_bare_room_earns_nothing() {
        let stored: BTreeMap<String, String> =
            toml::from_str(include_str!("../../../tests/fixtures/maze-gold.toml")).unwrap();
        for aim in &AIMS {
            assert_eq!(
                score_of(aim, &Vec::from_iter(walls::read_walls(&stored[aim.name]).unwrap())),
                Ok(aim.medals.gold)
            );
            assert_eq!(aim.medals.medal_for_steps(score_of(aim, &[]).unwrap()), None);
        }
    }

    #[test]
    fn a_maze_that_breaks_the_terms_has_no_score() {
        let (aim, column) = (&AIMS[1], |x| (1..8).map(move |y| Tile::new(x, y)));
        assert_eq!(score_of(aim, &Vec::from_iter(column(3))), Err(Foul::NoWay));
        assert_eq!(score_of(aim, &Vec::from_iter((3..6).flat_map(column))), Err(Foul::TooMany(5)));
        assert_eq!(
            aim.score(&Maze { start: Some(Tile::new(1, 1)), ..aim.room() }),
            Err(Foul::Changed)
        );
    }

    /// Prints what `tests/fixtures/maze-gold.toml` holds.
    #[test]
    #[ignore = "takes minutes"]
    fn anneal_the_aims() {
        for aim in AIMS.iter().rev() {
            let tries = 10_000 * aim.bookcases as u32;
            let runs = (0..6).map(|seed| {
                let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
                let (mut tiles, mut score, mut best) =
                    (vec![Tile::new(2, 1); aim.bookcases], 0, (0, Vec::new()));
                for tried in 0..tries {
                    let (mut next, moved) = (tiles.clone(), rng.random_range(0..aim.bookcases));
                    let near = tiles
                        [if rng.random() { moved } else { rng.random_range(0..aim.bookcases) }];
                    let to = near.shifted(rng.random_range(-2..=2), rng.random_range(-2..=2));
                    next[moved] = Tile::new(
                        to.x.clamp(1, aim.size.width - 2),
                        to.y.clamp(1, aim.size.height - 2),
                    );
                    let heat =
                        f64::from(best.0) / 90.0 * (1.0 - f64::from(tried) / f64::from(tries));
                    if let Ok(new) = score_of(aim, &next)
                        && f64::from(new) >= f64::from(score) + heat * rng.random::<f64>().ln()
                    {
                        (tiles, score) = (next, new);
                        best = best.max((score, tiles.clone()));
                    }
                }
                best
            });
            let (score, tiles) = runs.max().unwrap();
            println!(
                "# {score}\n{:?} = {:?}",
                aim.name,
                walls::write_walls(&tiles.into_iter().collect())
            );
        }
    }
}
