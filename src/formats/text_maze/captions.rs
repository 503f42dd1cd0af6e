//! Tells a drawing from the titles, size lines and notes around it.
//!
//! When in doubt a line counts as a row: a wrong row is reported, but a dropped one would not be.

use std::collections::HashSet;

use super::{
    alphabet::{Alphabet, characters},
    line::Line,
};
use crate::{formats::sheet::Role, limits::MAP_SIDE};

/// What is left is the drawing, which may be nothing.
pub fn strip<'a>(mut lines: &'a [Line<'a>], alphabet: &Alphabet) -> &'a [Line<'a>] {
    while let [first, rest @ ..] = lines
        && is_heading(*first, rest, alphabet)
    {
        lines = rest;
    }
    // Notes below are set off by a blank line.
    let words_below = lines.iter().rev().take_while(|line| alphabet.has_word(line.text)).count();
    let notes = (lines.len() - words_below..lines.len())
        .find(|&index| index > 0 && lines[index].number > lines[index - 1].number + 1);
    &lines[..notes.unwrap_or(lines.len())]
}

/// Whether what was taken for captions has rows that make a larger grid than the drawing.
pub fn hide_a_grid(all: &[Line], drawing: &[Line]) -> bool {
    let bulk = |lines: &[Line]| lines.iter().map(|line| line.text.trim().len()).sum::<usize>();
    let mut grids = all.chunk_by(|a, b| a.text.len() == b.text.len() && a.number + 1 == b.number);
    // One line may be a title that happens to be as wide as the drawing.
    grids.any(|grid| bulk(&grid[1..]) > bulk(drawing))
}

/// Whether it is a sentence, which no legend can make a row of.
pub fn is_prose(text: &str, alphabet: &Alphabet, width: usize) -> bool {
    let cells = Vec::from_iter(alphabet.cells(text.trim()));
    let drawn = cells.iter().filter(|it| !it.trim().is_empty() && alphabet.is_drawn(it)).count();
    alphabet.has_word(text)
        && cells.len() != width
        && 2 * drawn < cells.len()
        && !alphabet.is_solid(cells[0])
}

fn is_heading(line: Line, below: &[Line], alphabet: &Alphabet) -> bool {
    let text = line.text.trim();
    let Some(next) = below.first() else {
        return alphabet.has_word(text);
    };
    let cells = Vec::from_iter(alphabet.cells(text));
    let width = alphabet
        .width
        .unwrap_or_else(|| alphabet.cells(below[below.len() / 2].text.trim()).count());
    let is_as_wide = cells.len() == width;
    let mark_of = |cell: &&str| alphabet.style.role(cell).filter(|role| role.is_end());
    let drawn =
        cells.iter().filter(|cell| alphabet.is_drawn(cell) && mark_of(cell).is_none()).count();
    let blanks = cells.iter().filter(|cell| cell.trim().is_empty()).count();
    let unknown = cells.iter().filter(|cell| !alphabet.is_drawn(cell)).count();
    if alphabet.width.is_some() && names_columns(&cells, unknown, text) {
        return true;
    }
    if alphabet.has_word(text) {
        // `NaN,1,1,1` is a damaged row, and `## Maze ##` is a title.
        let is_like_a_row = if alphabet.width.is_some() { drawn > 0 } else { drawn * 2 > width };
        return !(is_as_wide && blanks == 0 && is_like_a_row);
    }
    if is_size(text, is_as_wide, [width, below.len()]) || is_underline(text, next.text) {
        return true;
    }
    let is_lettering = |c: char| c.is_alphabetic() || c == ' ';
    let is_of_own_letters =
        alphabet.has_own_symbols() && is_as_wide && cells.iter().any(|it| alphabet.is_solid(it));
    if text.chars().all(is_lettering)
        && !is_walled_with_letter(text, next.text)
        && !is_of_own_letters
    {
        // "SAFE" and "A" are titles, unless the maze would lack its start or goal without them.
        let could_be_row = next.number == line.number + 1
            && (is_as_wide || text.split_whitespace().all(|word| word.len() == 1));
        return !could_be_row
            || cells.iter().filter_map(mark_of).all(|mark| is_marked(mark, below, alphabet));
    }
    // A row with a slip in it is still mostly tiles, or else is as wide as the others.
    unknown > 0 && unknown + blanks >= drawn && !is_as_wide
}

/// As a spreadsheet or a data frame does: all different, and few of them tiles.
fn names_columns(cells: &[&str], unknown: usize, text: &str) -> bool {
    let is_table = cells.len() < characters(text).count();
    is_table
        && cells.len() > 3
        && (2 * unknown >= cells.len()
            || cells.iter().all(|it| it.starts_with(char::is_alphabetic)))
        && HashSet::<&&str>::from_iter(cells).len() == cells.len()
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

/// With `X`, or with one letter all along and down the side.
fn is_walled_with_letter(text: &str, next: &str) -> bool {
    let walls = text.matches(['X', 'x']).count();
    let is_one_letter = |side: char| text.len() > 2 && text.chars().all(|it| it == side);
    walls * 2 > text.len()
        || (walls > 0 && next.contains(['X', 'x']))
        || next.trim().starts_with(is_one_letter)
}

fn is_marked(mark: Role, lines: &[Line], alphabet: &Alphabet) -> bool {
    let rows = lines.iter().filter(|line| !alphabet.has_word(line.text));
    rows.flat_map(|line| characters(line.text)).any(|it| alphabet.style.role(it) == Some(mark))
}
