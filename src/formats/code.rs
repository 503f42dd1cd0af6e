//! A share code or a Pathery code, told apart by what is in it.

use super::{
    Source, pathery,
    share::{
        Shared, Solution, envelope, {self},
    },
};
use crate::{bad_input::BadInput, modes::villain::Layout};

/// Whether the text is meant as a code, sound or not.
pub fn is_code(text: &str) -> bool {
    is_pathery(text) || envelope::is_in(text) || envelope::is_remnant(text)
}

pub fn read(source: &Source) -> Result<Shared, BadInput> {
    let read = if is_pathery(&source.text) { read_pathery } else { share::read };
    read(&source.text).map_err(|cause| source.error(cause))
}

fn is_pathery(text: &str) -> bool {
    // The colon tells it from a maze of digits with dots between them.
    text.contains(':') && pathery::is_code(text)
}

fn read_pathery(text: &str) -> Result<Shared, String> {
    let pathery::Code { name, board, layout } = pathery::read(text)?;
    let level = board.into_level(name, &Layout::new());
    level.info.check_budget(level.budget, 0)?;
    if !level.has_start_and_finish() {
        return Err("the map lacks a start or a finish, so the code may have been cut short".into());
    }
    Ok(Shared { level, solution: (!layout.is_empty()).then_some(Solution::Layout(layout)) })
}
