//! The solvers' opinion of a level.

use std::{ops::ControlFlow, time::Duration};

use super::draft::{Fault, bare_score, finished, rescue_of};
use crate::{
    maze::Maze,
    modes::{
        library::{self, scenario},
        maze,
        rescue::{self, Solution},
        villain::{self, Board, Effort, Found},
    },
    path::BreadthFirst,
    platform::{
        clock::Deadline,
        work::{Meter, Work, end_slice},
    },
    plural::count,
    sim::{DAY_TICKS, Level, Medals, Simulation, seconds},
};

/// A small level is done sooner, and then gets the same medals every time.
const MOST_TIME: Duration = Duration::from_secs(10);
const DAYS_ALONE: u64 = 3;
const TICKS_A_SLICE: u64 = 120;
const LAYOUTS_A_TILE: u64 = 2_000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Appraisal {
    /// A maze has none.
    pub medals: Option<Medals>,
    /// One or two sentences for the player.
    pub verdict: String,
}

/// Takes a draft or a finished level.
pub fn appraisal_work(level: Level) -> Work<'static, Result<Appraisal, Fault>> {
    Work::new(|meter| async move {
        let (level, deadline) = (finished(&level)?, Deadline::after(MOST_TIME));
        match level.info.mode {
            rescue::MODE => appraise_rescue(&level, deadline, &meter).await,
            villain::MODE => appraise_villain(&level, deadline, &meter).await,
            library::MODE => Ok(appraise_library(level, deadline, &meter).await),
            _ => appraise_maze(level),
        }
    })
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

/// A scenario should not win itself.
async fn appraise_library(level: Level, deadline: Deadline, meter: &Meter) -> Appraisal {
    let mut library = Simulation::new(level);
    while library.view().age() < DAYS_ALONE * DAY_TICKS && !deadline.has_passed() {
        library.run_for(TICKS_A_SLICE);
        meter.raise_to(
            deadline.share().max(library.view().age() as f32 / (DAYS_ALONE * DAY_TICKS) as f32),
        );
        end_slice().await;
    }
    Appraisal { medals: None, verdict: scenario::verdict(library.view()).unwrap_or_default() }
}

async fn appraise_rescue(
    level: &Level,
    deadline: Deadline,
    meter: &Meter,
) -> Result<Appraisal, Fault> {
    let may_go_on = || {
        meter.raise_to(deadline.share());
        !deadline.has_passed()
    };
    let Solution { best, is_proved } = rescue_of(level)?.solve_in_slices(may_go_on).await;
    let (_, ticks) = best.ok_or(if is_proved { Fault::Hopeless } else { Fault::TooHard })?;

    let seconds = seconds(ticks);
    let doubt = if is_proved { "No plan is quicker" } else { "There may be a quicker plan" };
    let verdict = format!("Everyone can be freed in {seconds:.2} s. {doubt}.");
    Ok(Appraisal { medals: Some(Medals::for_ticks(ticks)), verdict })
}

async fn appraise_villain(
    level: &Level,
    deadline: Deadline,
    meter: &Meter,
) -> Result<Appraisal, Fault> {
    let (board, bare) = (Board::of(level), bare_score(level)?);
    let iterations = LAYOUTS_A_TILE * board.size().area() as u64;
    let watch = |found: &Found| {
        meter.raise_to(deadline.share().max(found.iterations as f32 / iterations as f32));
        if deadline.has_passed() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    };
    let effort = Effort { iterations: Some(iterations), ..Effort::default() };
    let best = villain::solve_in_slices(&board, effort, watch).await.score;
    if best <= bare {
        return Err(Fault::NothingToGain);
    }
    let verdict =
        format!("The best layout found stretches the way from {} to {best}.", count(bare, "step"));
    Ok(Appraisal { medals: Some(villain_medals(bare, best)), verdict })
}
