//! `solve`: the best layout for a Villain level, or the quickest plan for a Rescue level.

mod rescue;
mod stop;
mod villain;

use std::path::PathBuf;

use super::Ending;
use crate::{
    bad_input::BadInput,
    formats::{level, locate::locate, map},
    modes,
};

#[derive(clap::Args)]
pub struct Solve {
    /// A level file, a Pathery or share code, or the name of a level that ships with the game
    #[arg(value_name = "LEVEL|CODE")]
    level: PathBuf,
    /// Stop after this long, with the best so far, as Ctrl+C does [default for Villain: 10]
    #[arg(long, value_name = "S", conflicts_with = "iterations", value_parser = seconds)]
    seconds: Option<f64>,
    /// Stop after this many tries, which gives the same answer on any machine
    #[arg(long, value_name = "N")]
    iterations: Option<u64>,
    /// Another seed gives another search. A Rescue search leaves nothing to chance
    #[arg(long, value_name = "N", default_value_t)]
    seed: u64,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

impl Solve {
    pub(super) fn execute(self) -> Result<Ending, BadInput> {
        let source = locate(&self.level)?;
        let level = map::read_level(&source)?;
        let solve =
            if level.info.mode == modes::villain::MODE { villain::solve } else { rescue::solve };
        solve(&self, &source, &level)
    }
}

fn seconds(text: &str) -> Result<f64, &'static str> {
    text.parse()
        .ok()
        .filter(|&seconds| seconds >= 0.0)
        .ok_or("write a number of seconds, such as 10")
}
