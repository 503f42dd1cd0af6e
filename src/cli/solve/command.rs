//! Hands a level to the solver of its kind.

use super::{Solve, rescue, villain};
use crate::{bad_input::BadInput, cli::Ending, formats::map};

impl Solve {
    pub fn execute(self) -> Result<Ending, BadInput> {
        let source = crate::formats::locate::locate(&self.level)?;
        let level = map::read_level(&source)?;
        let solve = if level.info.mode == crate::modes::villain::MODE {
            villain::solve
        } else {
            rescue::solve
        };
        solve(&self, &source, &level)
    }
}
