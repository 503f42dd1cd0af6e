//! `solve`: the quickest plan for a Rescue level.

use std::{path::PathBuf, time::Instant};

use serde::Serialize;

use super::{
    Ending,
    output::{self, count},
};
use crate::{
    files::{BadInput, json_line, level},
    puzzle::rescue::{Puzzle, Solution},
};

#[derive(clap::Args)]
pub struct Solve {
    /// A level file, or the name of a level that ships with the game
    level: PathBuf,
    /// Stop after this long, with the best plan so far
    #[arg(long, value_name = "S", conflicts_with = "iterations", value_parser = seconds)]
    seconds: Option<f64>,
    /// Stop after trying this many positions, which gives the same answer on any machine
    #[arg(long, value_name = "N")]
    iterations: Option<u64>,
    /// Makes no difference to a Rescue level, whose search leaves nothing to chance
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Answer {
    ticks: Option<u64>,
    orders: Vec<String>,
    proved: bool,
}

impl Solve {
    pub(super) fn execute(self) -> Result<Ending, BadInput> {
        let source = level::locate(&self.level)?;
        let puzzle = Puzzle::new(&level::read(&source)?).map_err(|cause| source.error(cause))?;
        let (began, mut iterations) = (Instant::now(), 0..self.iterations.unwrap_or(u64::MAX));
        let has_time = || self.seconds.is_none_or(|most| began.elapsed().as_secs_f64() < most);
        let Solution { best, is_proved } =
            puzzle.solve(|| iterations.next().is_some() && has_time());
        let answer = Answer {
            ticks: best.as_ref().map(|&(_, ticks)| ticks),
            orders: best.map(|(plan, _)| plan.lines(puzzle.hero())).unwrap_or_default(),
            proved: is_proved,
        };
        output::print(&if self.json { json_line(&answer) } else { describe(&answer) })?;
        Ok(if answer.ticks.is_some() { Ending::Done } else { Ending::Trouble })
    }
}

fn seconds(text: &str) -> Result<f64, &'static str> {
    text.parse()
        .ok()
        .filter(|&seconds| seconds >= 0.0)
        .ok_or("write a number of seconds, such as 10")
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
