//! The solvers' opinion of a level.

use std::{ops::ControlFlow, time::Duration};

use super::draft::{Fault, bare_score, finished, rescue_of};
use crate::{
    grid::Tile,
    maze::Maze,
    modes::{
        library::{self, scenario},
        maze,
        rescue::{self, Solution},
        villain::{self, Board, Effort, Found, Layout},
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
const A_GLANCE: Duration = Duration::from_secs(1);
const DAYS_ALONE: u64 = 3;
const TICKS_A_SLICE: u64 = 120;
const LAYOUTS_A_TILE: u64 = 2_000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Appraisal {
    /// A maze has none.
    pub medals: Option<Medals>,
    /// One or two sentences for the player.
    pub verdict: String,
    pub answer: Answer,
}

/// A way through a level, for drawing on its draft.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Answer {
    pub legs: Vec<Vec<Tile>>,
    pub bookcases: Layout,
}

/// The way through the level as it stands, which is quick enough to find after every stroke.
pub fn outlook_work(level: Level) -> Work<'static, Result<Appraisal, Fault>> {
    Work::new(|meter| async move {
        let level = finished(&level)?;
        let unknown = Appraisal { medals: None, verdict: String::new(), answer: Answer::default() };
        match level.info.mode {
            rescue::MODE => {
                match appraise_rescue(&level, Deadline::after(A_GLANCE), &meter).await {
                    Err(Fault::TooHard) => Ok(unknown),
                    found => found,
                }
            }
            villain::MODE => {
                let verdict = format!(
                    "With no bookcases, the way takes {}.",
                    count(bare_score(&level)?, "step")
                );
                Ok(Appraisal {
                    verdict,
                    answer: walk_on(&Board::of(&level), Layout::new()),
                    ..unknown
                })
            }
            library::MODE if scenario::has_issue_desk(&level) => Ok(unknown),
            library::MODE => {
                Ok(Appraisal { verdict: "The player must build an issue desk.".into(), ..unknown })
            }
            _ => appraise_maze(level),
        }
    })
}

fn walk_on(board: &Board, bookcases: Layout) -> Answer {
    Answer {
        legs: board
            .walk(&bookcases)
            .unwrap_or_default()
            .legs
            .into_iter()
            .map(|leg| leg.tiles)
            .collect(),
        bookcases,
    }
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
    let route = route.ok_or(Fault::NoWay)?;
    let verdict = format!("The shortest way takes {}.", count(route.steps(), "step"));
    Ok(Appraisal {
        medals: None,
        verdict,
        answer: Answer { legs: vec![route.tiles().into()], ..Answer::default() },
    })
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
    Appraisal {
        medals: None,
        verdict: scenario::verdict(library.view()).unwrap_or_default(),
        answer: Answer::default(),
    }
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
    let puzzle = rescue_of(level)?;
    let Solution { best, is_proved } = puzzle.solve_in_slices(may_go_on).await;
    let (plan, ticks) = best.ok_or(if is_proved { why_hopeless(level) } else { Fault::TooHard })?;

    let seconds = seconds(ticks);
    let doubt = if is_proved { "No plan is quicker" } else { "There may be a quicker plan" };
    let verdict = format!("Everyone can be freed in {seconds:.2} s. {doubt}.");
    let legs = puzzle.preview(&plan).stages.iter().map(|it| it.route.tiles().into()).collect();
    Ok(Appraisal {
        medals: Some(Medals::for_ticks(ticks)),
        verdict,
        answer: Answer { legs, ..Answer::default() },
    })
}

fn why_hopeless(level: &Level) -> Fault {
    let has_key = |door| level.items.iter().any(|(it, _)| it.design.opens(door));
    let keyless =
        level.furniture.iter().find_map(|it| it.kind.lock.clone().filter(|_| !has_key(it.kind)));
    keyless.map_or(Fault::Hopeless, Fault::NoKey)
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
    let Found { score: best, layout, .. } = villain::solve_in_slices(&board, effort, watch).await;
    if best <= bare {
        return Err(Fault::NothingToGain);
    }
    let verdict =
        format!("The best layout found stretches the way from {} to {best}.", count(bare, "step"));
    Ok(Appraisal {
        medals: Some(villain_medals(bare, best)),
        verdict,
        answer: walk_on(&board, layout),
    })
}
