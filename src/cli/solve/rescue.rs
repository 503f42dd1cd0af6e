//! `solve` for a Rescue level.

use serde::Serialize;

use super::{Solve, stop::Stop};
use crate::{
    bad_input::BadInput,
    cli::{
        Ending,
        output::{self, count},
    },
    formats::Source,
    modes::rescue::{Puzzle, Solution},
    sim::Level,
};

#[derive(Serialize)]
struct Answer {
    ticks: Option<u64>,
    orders: Vec<String>,
    proved: bool,
}

pub fn solve(options: &Solve, source: &Source, level: &Level) -> Result<Ending, BadInput> {
    let puzzle = Puzzle::new(level).map_err(|cause| source.error(cause))?;
    let stop = Stop::after(options.seconds);
    let mut iterations = 0..options.iterations.unwrap_or(u64::MAX);
    let Solution { best, is_proved } =
        puzzle.solve(|| iterations.next().is_some() && !stop.is_due());
    let answer = Answer {
        ticks: best.as_ref().map(|&(_, ticks)| ticks),
        orders: best.map(|(plan, _)| plan.lines(puzzle.hero())).unwrap_or_default(),
        proved: is_proved,
    };
    output::print(&if options.json { output::json(&answer) } else { describe(&answer) })?;
    Ok(if answer.ticks.is_some() { Ending::Done } else { Ending::Trouble })
}

/// The verdict is a comment, so the whole answer serves as a file for `run --orders`.
fn describe(answer: &Answer) -> String {
    let verdict = match (answer.ticks.map(|ticks| count(ticks, "tick")), answer.proved) {
        (Some(ticks), true) => format!("{ticks}, and no plan is quicker"),
        (Some(ticks), false) => {
            format!("{ticks}; the search was cut short, so this may not be the best")
        }
        (None, true) => "No plan frees everyone".into(),
        (None, false) => "The search was cut short before it found a plan".into(),
    };
    answer.orders.iter().map(|line| format!("{line}\n")).chain([format!("# {verdict}\n")]).collect()
}
