//! The options of `solve`.

use std::path::PathBuf;

#[derive(clap::Args)]
pub struct Solve {
    /// A level file, a Pathery or share code, or the name of a level that ships with the game
    #[arg(value_name = "LEVEL|CODE")]
    pub(super) level: PathBuf,
    /// Stop after this long, with the best so far, as Ctrl+C does [default for Villain: 10]
    #[arg(long, value_name = "S", conflicts_with = "iterations", value_parser = seconds)]
    pub(super) seconds: Option<f64>,
    /// Stop after this many tries, which gives the same answer on any machine
    #[arg(long, value_name = "N")]
    pub(super) iterations: Option<u64>,
    /// Another seed gives another search. A Rescue search leaves nothing to chance
    #[arg(long, value_name = "N", default_value_t)]
    pub(super) seed: u64,
    /// Print JSON
    #[arg(long)]
    pub(super) json: bool,
}

fn seconds(text: &str) -> Result<f64, &'static str> {
    text.parse()
        .ok()
        .filter(|&seconds| seconds >= 0.0)
        .ok_or("write a number of seconds, such as 10")
}
