//! A map code as a level to play.

use super::code;
use crate::{
    formats::{
        code::CodeReader,
        share::{Shared, Solution},
    },
    modes::villain::{board::Layout, markings::Markings},
};

pub const READER: CodeReader = CodeReader { recognises, read };

fn recognises(text: &str) -> bool {
    // The colon tells it from a maze of digits with dots between them.
    text.contains(':') && code::is_code(text)
}

fn read(text: &str) -> Result<Shared, String> {
    let code::Code { name, board, layout } = code::read(text)?;
    let level = board.into_level(name, &Layout::new());
    let markings = Markings::of_level(&level);
    markings.check_budget(0)?;
    if !markings.has_start_and_finish() {
        return Err("the map lacks a start or a finish, so the code may have been cut short".into());
    }
    Ok(Shared { level, solution: (!layout.is_empty()).then_some(Solution::Layout(layout)) })
}
