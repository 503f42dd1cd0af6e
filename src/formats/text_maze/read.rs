//! From text to a sheet of symbols.

use super::{
    alphabet::Alphabet,
    captions,
    line::{Line, is_blank},
    rows,
};
use crate::{
    bad_input::BadInput,
    formats::{
        Source,
        sheet::{Legend, Sheet},
    },
    limits,
};

/// More than any file of the largest maze has, with its captions and separators.
const MOST_LINES: usize = limits::MAP_SIDE + 100;
const MOST_BYTES_A_LINE: usize = limits::MAP_SIDE * 32;

/// The usual symbols are tried first. If they do not account for the drawing, its own are learnt,
/// so that its rows are not taken for titles.
pub fn read(source: &Source, legend: &Legend) -> Result<Sheet, BadInput> {
    let lines = filled_lines(source)?;
    let usual = Alphabet::usual(&lines, legend);
    let drawing = captions::strip(&lines, &usual);
    if let Ok(sheet) = rows::read(source, drawing, &usual, legend)
        && sheet.symbols.iter().all(|it| usual.is_drawn(&it.text))
        && !captions::hide_a_grid(&lines, drawing)
    {
        return Ok(sheet);
    }
    let learnt = Alphabet::learnt(&lines, legend);
    rows::read(source, captions::strip(&lines, &learnt), &learnt, legend)
}

/// The lines that are not blank. A file far past the limit is refused before it is studied.
fn filled_lines(source: &Source) -> Result<Vec<Line<'_>>, BadInput> {
    let filled = Line::all(source).filter(|line| !is_blank(line.text));
    let lines: Vec<_> = filled.take(MOST_LINES + 1).collect();
    let too_long = lines.iter().find(|line| line.text.len() > MOST_BYTES_A_LINE);
    match too_long.or(lines.get(MOST_LINES)) {
        Some(line) => {
            let cause = format!("the maze is too large; the limit is {0} x {0}", limits::MAP_SIDE);
            Err(source.error(cause).on_line(line.number))
        }
        None => Ok(lines),
    }
}
