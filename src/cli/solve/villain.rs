//! `solve` for a Villain level.

use std::ops::ControlFlow;

use serde::Serialize;

use super::{Solve, stop::Stop};
use crate::{
    bad_input::BadInput,
    cli::{
        Ending,
        output::{self, count},
        progress::Progress,
    },
    formats::{Source, walls},
    limits,
    modes::villain::{self, Board, Effort, Found},
    sim::Level,
};

const DEFAULT_SECONDS: f64 = 10.0;

#[derive(Serialize)]
struct Answer {
    score: u32,
    walls: String,
    iterations: u64,
}

pub fn solve(options: &Solve, source: &Source, level: &Level) -> Result<Ending, BadInput> {
    limits::fits_solver(level.grid.size()).map_err(|cause| source.error(cause))?;
    let board = Board::of(level);
    let found = search(&board, options);
    let (score, walls) = (found.score, walls::write_walls(&found.layout));
    output::print(&if options.json {
        output::json(&Answer { score, walls, iterations: found.iterations })
    } else if score == 0
        && let Err(sealed) = board.steps(&found.layout)
    {
        format!("No layout was found that leaves a way: {sealed}\n")
    } else {
        format!("{}\nIts bookcases, for score --walls: {walls}\n", describe(&found))
    })?;
    Ok(if score > 0 { Ending::Done } else { Ending::Trouble })
}

fn search(board: &Board, &Solve { seconds, iterations, seed, .. }: &Solve) -> Found {
    let stop = Stop::after(seconds.or(iterations.is_none().then_some(DEFAULT_SECONDS)));
    let progress = Progress::of_shares();
    villain::solve(board, Effort { seed, iterations, threads: None }, |found| {
        let share = iterations.map_or(stop.share(), |all| found.iterations as f64 / all as f64);
        progress.show(share, || describe(found));
        if stop.is_due() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    })
}

fn describe(found: &Found) -> String {
    let (steps, tries) = (count(found.score, "step"), count(found.iterations, "iteration"));
    format!("{steps} with {}, after {tries}", count(found.layout.len(), "bookcase"))
}
