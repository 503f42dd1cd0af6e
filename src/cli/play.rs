//! `play`: the window.

use std::path::PathBuf;

use super::Ending;
use crate::files::BadInput;

#[derive(clap::Args, Default)]
pub struct Play {
    /// A level file, or the name of a level that ships with the game
    map: Option<PathBuf>,
    /// Write what `run --json` prints to this file when the window closes
    #[arg(long, value_name = "FILE")]
    report: Option<PathBuf>,
}

impl Play {
    pub(super) fn execute(self) -> Result<Ending, BadInput> {
        eprintln!("This build has no window. The command `run` needs none.");
        Ok(Ending::Trouble)
    }
}
