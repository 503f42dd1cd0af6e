//! `score`: how far a layout makes the hero walk.

use std::path::PathBuf;

use serde::Serialize;

use super::{
    Ending,
    output::{self, count},
};
use crate::{
    bad_input::BadInput,
    formats::{locate::locate, map, walls},
    modes::villain::{self, Board},
};

#[derive(clap::Args)]
pub struct Score {
    /// A Villain level file, a Pathery or share code, or the name of a level that ships with the game
    #[arg(value_name = "LEVEL|CODE")]
    level: PathBuf,
    /// The bookcases, as .row,col.row,col.: [default: those that come with the level or code]
    #[arg(long, allow_hyphen_values = true)]
    walls: Option<String>,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Answer {
    score: u32,
    /// Why the way is sealed.
    reason: Option<String>,
}

impl Score {
    pub(super) fn execute(self) -> Result<Ending, BadInput> {
        let source = locate(&self.level)?;
        let level = map::read_level(&source)?;
        if level.info.mode != villain::MODE {
            return Err(source.error("only a Villain level has a score, and this is not one"));
        }
        let board = Board::of(&level);
        let layout = match &self.walls {
            None => level.grid.bookcases().collect(),
            Some(walls) => walls::read_walls(walls)
                .and_then(|layout| board.check(&layout).map(|()| layout))
                .map_err(|cause| BadInput::new("--walls", cause))?,
        };
        let steps = board.steps(&layout);
        let answer =
            Answer { score: steps.unwrap_or(0), reason: steps.err().map(|it| it.to_string()) };
        output::print(&if self.json { output::json(&answer) } else { describe(&answer) })?;
        Ok(if steps.is_ok() { Ending::Done } else { Ending::Trouble })
    }
}

fn describe(answer: &Answer) -> String {
    let reason = answer.reason.as_ref().map(|reason| format!(": {reason}")).unwrap_or_default();
    format!("{}{reason}\n", count(answer.score, "step"))
}
