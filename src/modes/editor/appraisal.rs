//! The solvers' opinion of a level.

use std::{
    ops::ControlFlow,
    time::{Duration, Instant},
};

use super::draft::{Fault, bare_score, finished, rescue_of};
use crate::{
    maze::Maze,
    modes::{
        maze,
        rescue::{self, Solution},
        villain::{self, Board, Effort},
    },
    path::BreadthFirst,
    plural::count,
    sim::{Level, Medals, Simulation, seconds},
};

/// A small level is done sooner, and then gets the same medals every time.
const MOST_TIME: Duration = Duration::from_secs(10);
const LAYOUTS_A_TILE: u64 = 2_000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Appraisal {
    /// A maze has none.
    pub medals: Option<Medals>,
    /// One or two sentences for the player.
    pub verdict: String,
}

/// Takes a draft or a finished level. `is_wanted` is asked often, and can stop the search.
pub fn appraise(level: &Level, is_wanted: impl Fn() -> bool + Sync) -> Result<Appraisal, Fault> {
    let (level, began) = (finished(level)?, Instant::now());
    let may_go_on = || is_wanted() && began.elapsed() < MOST_TIME;
    let appraisal = match level.info.mode {
        rescue::MODE => appraise_rescue(&level, may_go_on),
        villain::MODE => appraise_villain(&level, may_go_on),
        _ => appraise_maze(level),
    };
    if is_wanted() { appraisal } else { Err(Fault::Stopped) }
}

/// Gold is the best score. Silver takes four fifths of what that adds to the bare way, bronze half.
pub fn villain_medals(bare_score: u32, best_score: u32) -> Medals {
    let gain = best_score.saturating_sub(bare_score);
    Medals { gold: best_score, silver: best_score - gain / 5, bronze: best_score - gain / 2 }
}

fn appraise_maze(level: Level) -> Result<Appraisal, Fault> {
    let Maze { grid, start, goals } = maze::maze_of(Simulation::new(level).view());
    let route = start.and_then(|start| BreadthFirst::default().route(&grid, start, goals));
    let steps = count(route.ok_or(Fault::NoWay)?.steps(), "step");
    let verdict = format!("The shortest way takes {steps}.");
    Ok(Appraisal { medals: None, verdict })
}

fn appraise_rescue(level: &Level, may_go_on: impl Fn() -> bool) -> Result<Appraisal, Fault> {
    let Solution { best, is_proved } = rescue_of(level)?.solve(may_go_on);
    let (_, ticks) = best.ok_or(if is_proved { Fault::Hopeless } else { Fault::TooHard })?;
    let [gold, silver, bronze] = [100, 115, 150]
        .map(|percent| u32::try_from((ticks * percent).div_ceil(100)).unwrap_or(u32::MAX));
    let seconds = seconds(ticks);
    let doubt = if is_proved { "No plan is quicker" } else { "There may be a quicker plan" };
    let verdict = format!("Everyone can be freed in {seconds:.2} s. {doubt}.");
    Ok(Appraisal { medals: Some(Medals { gold, silver, bronze }), verdict })
}

fn appraise_villain(
    level: &Level,
    may_go_on: impl Fn() -> bool + Sync,
) -> Result<Appraisal, Fault> {
    let (board, bare) = (Board::of(level), bare_score(level)?);
    let iterations = Some(LAYOUTS_A_TILE * board.size().area() as u64);
    let best = villain::solve(&board, Effort { iterations, ..Effort::default() }, |_| {
        if may_go_on() { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    })
    .score;
    if best <= bare {
        return Err(Fault::NothingToGain);
    }
    let verdict = format!("The solver stretches the way from {} to {best}.", count(bare, "step"));
    Ok(Appraisal { medals: Some(villain_medals(bare, best)), verdict })
}
