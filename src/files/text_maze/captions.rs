//! Tells a drawing from the titles, size lines and notes around it.
//!
//! When in doubt a line counts as a row: a wrong row is reported, but a dropped one would not be.

use super::{
    Line,
    legend::{Legend, Symbol, has_word},
    rows::{cells, is_blank},
};
use crate::{
    files::{BadInput, Source},
    limits::MAP_SIDE,
};

/// More than any file of the largest maze has, with its captions and separators.
const MOST_LINES: usize = MAP_SIDE + 100;
const MOST_BYTES_A_LINE: usize = MAP_SIDE * 32;

/// The lines of the drawing that are not blank; there is at least one.
pub fn strip(source: &Source, legend: Legend) -> Result<Vec<Line<'_>>, BadInput> {
    let mut all = Vec::new();
    for line in Line::all(source).filter(|line| !is_blank(line.text)) {
        if all.len() == MOST_LINES || line.text.len() > MOST_BYTES_A_LINE {
            let cause = format!("the maze is too large; the limit is {MAP_SIDE} x {MAP_SIDE}");
            return Err(source.error(cause).on_line(line.number));
        }
        all.push(line);
    }

    let mut lines = &all[..];
    while let [first, rest @ ..] = lines
        && is_heading(*first, rest, legend)
    {
        lines = rest;
    }
    // Notes below are set off by a blank line.
    let words_below = lines.iter().rev().take_while(|line| has_word(line.text)).count();
    let notes = (lines.len() - words_below..lines.len())
        .find(|&index| index > 0 && lines[index].number > lines[index - 1].number + 1);
    match &lines[..notes.unwrap_or(lines.len())] {
        [] => Err(source.error("there is no map in it: no level, text maze or Moving AI map")),
        drawing => Ok(drawing.to_vec()),
    }
}

fn is_heading(line: Line, below: &[Line], legend: Legend) -> bool {
    let text = line.text.trim();
    let Some(next) = below.first().filter(|_| !has_word(text)) else {
        return has_word(text);
    };
    let symbols: Vec<_> = cells(text, legend).map(|cell| legend.cell(cell)).collect();
    let width = cells(below[below.len() / 2].text.trim(), legend).count();
    let is_as_wide = symbols.len() == width;
    if is_size(text, is_as_wide, [width, below.len()]) || is_underline(text, next.text) {
        return true;
    }

    let is_mark = |symbol: &Symbol| matches!(symbol, Symbol::Start | Symbol::Goal);
    let is_lettering = |c: char| c.is_alphabetic() || c == ' ';
    if text.chars().all(is_lettering) && !is_walled_with_x(text, next.text) {
        // "SAFE" and "A" are titles, unless the maze would lack its start or goal without them.
        let is_drawn_below = |mark: Symbol| {
            let rows = below.iter().filter(|line| !has_word(line.text));
            rows.flat_map(|line| line.text.chars()).any(|c| legend.symbol(c) == Some(mark))
        };
        let could_be_row = next.number == line.number + 1
            && (is_as_wide || text.split_whitespace().all(|word| word.len() == 1));
        let mut marks = symbols.iter().flatten().filter(|symbol| is_mark(symbol));
        return !could_be_row || marks.all(|&mark| is_drawn_below(mark));
    }

    // A row with a slip in it is still mostly tiles, or else is as wide as the others.
    let unknown = symbols.iter().filter(|symbol| symbol.is_none()).count();
    let drawn = symbols.iter().flatten().filter(|symbol| !is_mark(symbol)).count();
    let spaces = cells(text, legend).filter(|&cell| cell == " ").count();
    unknown > 0 && unknown + spaces >= drawn && !is_as_wide
}

/// `9 13`, `9,13`, `9x13`, or one side alone. `10` may also be a row of digits.
fn is_size(text: &str, is_as_wide: bool, sides: [usize; 2]) -> bool {
    let parts = text.split([' ', '\t', ',', ';', '"', 'x', 'X', '×', '*']);
    let numbers = parts.filter(|part| !part.is_empty()).map(|part| part.parse().ok());
    match numbers.collect::<Option<Vec<usize>>>().as_deref() {
        Some(&[side]) => !is_as_wide && sides.contains(&side),
        Some(&[a, b]) => (2..=MAP_SIDE).contains(&a.max(b)),
        _ => false,
    }
}

/// Dashes are a top wall only if sides hang from them.
fn is_underline(text: &str, next: &str) -> bool {
    text.chars().all(|c| c == '=') || (text.chars().all(|c| c == '-') && !next.contains('|'))
}

fn is_walled_with_x(text: &str, next: &str) -> bool {
    let walls = text.matches(['X', 'x']).count();
    walls * 2 > text.len() || (walls > 0 && next.contains(['X', 'x']))
}
