//! Tells a drawing from the titles, size lines and notes around it.
//!
//! When in doubt a line counts as a row: a wrong row is reported, but a dropped one would not be.

use super::{
    legend::{Legend, Symbol, has_word},
    line::Line,
    rows::cells,
};
use crate::limits::MAP_SIDE;

/// What is left is the drawing, which may be nothing.
pub fn strip<'a>(mut lines: &'a [Line<'a>], legend: Legend) -> &'a [Line<'a>] {
    while let [first, rest @ ..] = lines
        && is_heading(*first, rest, legend)
    {
        lines = rest;
    }
    // Notes below are set off by a blank line.
    let words_below = lines.iter().rev().take_while(|line| has_word(line.text)).count();
    let notes = (lines.len() - words_below..lines.len())
        .find(|&index| index > 0 && lines[index].number > lines[index - 1].number + 1);
    &lines[..notes.unwrap_or(lines.len())]
}

fn is_heading(line: Line, below: &[Line], legend: Legend) -> bool {
    let text = line.text.trim();
    let Some(next) = below.first() else {
        return has_word(text);
    };
    let symbols: Vec<_> = cells(text, legend).map(|cell| legend.cell(cell)).collect();
    let width = cells(below[below.len() / 2].text.trim(), legend).count();
    let is_as_wide = symbols.len() == width;
    let is_mark = |symbol: &Symbol| matches!(symbol, Symbol::Start | Symbol::Goal);
    let drawn = symbols.iter().flatten().filter(|symbol| !is_mark(symbol)).count();
    let blanks = cells(text, legend).filter(|cell| cell.trim().is_empty()).count();
    if has_word(text) {
        // `NaN,1,1,1` is a damaged row, and `## Maze ##` is a title.
        return !(is_as_wide && blanks == 0 && drawn * 2 > width);
    }
    if is_size(text, is_as_wide, [width, below.len()]) || is_underline(text, next.text) {
        return true;
    }

    let is_lettering = |c: char| c.is_alphabetic() || c == ' ';
    if text.chars().all(is_lettering) && !is_walled_with_x(text, next.text) {
        // "SAFE" and "A" are titles, unless the maze would lack its start or goal without them.
        let could_be_row = next.number == line.number + 1
            && (is_as_wide || text.split_whitespace().all(|word| word.len() == 1));
        let mut marks = symbols.iter().flatten().filter(|symbol| is_mark(symbol));
        return !could_be_row || marks.all(|&mark| is_drawn(mark, below, legend));
    }

    // A row with a slip in it is still mostly tiles, or else is as wide as the others.
    let unknown = symbols.iter().filter(|symbol| symbol.is_none()).count();
    unknown > 0 && unknown + blanks >= drawn && !is_as_wide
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

fn is_drawn(mark: Symbol, lines: &[Line], legend: Legend) -> bool {
    let rows = lines.iter().filter(|line| !has_word(line.text));
    rows.flat_map(|line| line.text.chars()).any(|c| legend.symbol(c) == Some(mark))
}
