//! From the lines of a drawing to a rectangle of symbols.

use super::{
    legend::{Legend, Symbol},
    line::Line,
};
use crate::{
    bad_input::BadInput,
    formats::Source,
    grid::{Size, Tile},
    limits,
};

const SEPARATORS: [char; 3] = [',', ';', '\t'];

/// What spreadsheets, Markdown and program code put around cells and rows.
fn is_wrapping(character: char) -> bool {
    character.is_whitespace() || "\"'`[]{}()".contains(character)
}

fn is_padding(character: char) -> bool {
    is_wrapping(character) || SEPARATORS.contains(&character)
}

pub fn is_blank(text: &str) -> bool {
    text.chars().all(is_padding)
}

/// Splits at separators if there are any, and otherwise into characters.
pub fn cells(text: &str, legend: Legend) -> Box<dyn Iterator<Item = &str> + '_> {
    let text = if legend == Legend::Digits { text.trim_matches(is_padding) } else { text };
    if text.trim().contains(SEPARATORS) {
        let separator = SEPARATORS.into_iter().find(|&separator| text.contains(separator));
        let cells = text.split(move |character| Some(character) == separator);
        Box::new(cells.map(|cell| cell.trim_matches(is_wrapping)))
    } else if legend == Legend::Digits && text.contains(' ') {
        Box::new(text.split_whitespace().map(|cell| cell.trim_matches(is_wrapping)))
    } else {
        Box::new(text.split_inclusive(|_| true))
    }
}

pub fn read(
    source: &Source,
    lines: &[Line],
    legend: Legend,
) -> Result<(Size, Vec<Vec<Symbol>>), BadInput> {
    let layout = Layout::of(lines, legend);
    let (first, last) = (lines[0].number, lines[lines.len() - 1].number);
    let width_of = |line: &Line| layout.cells(line.text).count();
    let width = match layout.has_blank_floor {
        true => lines.iter().map(width_of).max().unwrap_or_default(),
        false => width_of(&lines[0]),
    };
    let is_row = |line: &Line| !is_blank(line.text) || layout.is_row_of_floor(line.text, width);
    let lines = || Line::all(source).take(last).skip(first - 1).filter(is_row);
    let height = lines().count();
    let size =
        limits::map_size(width, height).map_err(|cause| source.error(cause).on_line(first))?;

    let mut rows = vec![vec![Symbol::Floor; width]; height];
    for (y, line) in lines().enumerate().filter(|(_, line)| !is_blank(line.text)) {
        let fault = |cause: String| source.error(cause).on_line(line.number);
        let symbols = layout.cells(line.text).enumerate().map(|(x, cell)| {
            legend.cell(cell).ok_or_else(|| {
                let tile = Tile::new(x as i32, y as i32);
                fault(format!("unknown tile {cell:?} at {tile}; {}", legend.hint()))
            })
        });
        let row = symbols.collect::<Result<Vec<_>, _>>()?;
        if row.len() != width && !layout.has_blank_floor {
            return Err(fault(format!(
                "the maze is ragged: this row has {} tiles and the first has {width}",
                row.len()
            )));
        }
        rows[y][..row.len()].copy_from_slice(&row);
    }
    Ok((size, rows))
}

/// Which white space in a drawing is floor, and which is only layout.
struct Layout {
    legend: Legend,
    /// Then a short row has had its floor trimmed. Where floor is drawn, it is a mistake.
    has_blank_floor: bool,
    /// With blank floor and no outer wall, margins and blank lines are floor too.
    is_open: bool,
    /// In characters.
    indent: usize,
    /// A space follows every tile, as in `# . S #`.
    is_spaced: bool,
}

impl Layout {
    fn of(lines: &[Line], legend: Legend) -> Self {
        let texts = || lines.iter().map(|line| line.text);
        let indent_of = |text: &str| text.chars().take_while(|c| c.is_whitespace()).count();
        let indent = texts().map(indent_of).min().unwrap_or_default();
        let has_dots =
            legend.symbol('.') == Some(Symbol::Floor) && texts().any(|text| text.contains('.'));
        let is_spaced = legend == Legend::Blocks
            && lines.len() > 1
            && (has_dots || lines[0].text.matches(Legend::is_block).count() > 2)
            && texts()
                .all(|text| text.chars().skip(indent + 1).step_by(2).all(char::is_whitespace));
        let mut layout = Self { legend, has_blank_floor: false, is_open: false, indent, is_spaced };

        let has_blank_cell = |text| layout.cells(text).any(|cell| cell.trim().is_empty());
        let is_wall = |line: &Line| {
            let symbols = || layout.cells(line.text).map(|cell| legend.cell(cell));
            symbols().filter(|&symbol| symbol == Some(Symbol::Wall)).count() * 2 > symbols().count()
        };
        // The start or the goal may be written outside the wall, on a row of its own.
        let is_walled =
            lines.iter().take(2).any(is_wall) && lines.iter().rev().take(2).any(is_wall);
        let has_blank_floor =
            legend != Legend::Digits && (!has_dots || texts().any(has_blank_cell));
        layout.has_blank_floor = has_blank_floor;
        layout.is_open = has_blank_floor && !has_dots && !is_walled;
        layout
    }

    /// Inside a wall, a blank line is a corridor only if it is spelled out from side to side.
    fn is_row_of_floor(&self, blank: &str, width: usize) -> bool {
        let is_spelled_out = blank.matches(' ').count() == self.indent + width;
        self.is_open || (self.has_blank_floor && is_spelled_out)
    }

    fn cells<'a>(&self, text: &'a str) -> impl Iterator<Item = &'a str> + use<'a> {
        let text = if self.is_open {
            text
        } else {
            let margin: usize = text.chars().take(self.indent).map(char::len_utf8).sum();
            // A spreadsheet quotes a whole row, or ends it with a separator.
            text[margin..].trim_end_matches(is_padding).trim_start_matches('"')
        };
        cells(text, self.legend).step_by(if self.is_spaced { 2 } else { 1 })
    }
}
