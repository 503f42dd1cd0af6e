//! From the lines of a drawing to a rectangle of symbols.

use super::{
    alphabet::{Alphabet, Style, characters},
    captions::is_prose,
    line::{Line, is_blank, is_padding},
};
use crate::{
    bad_input::BadInput,
    formats::{
        Source,
        sheet::{Legend, Role, Sheet, SheetBuilder},
    },
    grid::Tile,
};

pub fn read(
    source: &Source,
    mut lines: &[Line],
    alphabet: &Alphabet,
    legend: &Legend,
) -> Result<Sheet, BadInput> {
    // Once all else is floor or wall, notes that follow at once would be too.
    let is_note = |line: &Line, width| legend.settles_all() && is_prose(line.text, alphabet, width);
    while let [first, .., last] = lines
        && is_note(last, alphabet.cells(first.text.trim()).count())
    {
        lines = &lines[..lines.len() - 1];
    }
    let (Some(first), Some(last)) = (lines.first(), lines.last()) else {
        let first = Line::all(source).find(|line| !is_blank(line.text)).map_or(1, |it| it.number);
        return Err(source
            .error("there is no map in it: no level, and no maze that the game reads")
            .on_line(first));
    };
    let layout = Layout::of(lines, alphabet);
    let width_of = |line: &Line| layout.cells(line.text).count();
    let width = match layout.has_blank_floor {
        true => lines.iter().map(width_of).max().unwrap_or_default(),
        false => width_of(first),
    };
    let is_row = |line: &Line| !is_blank(line.text) || layout.is_row_of_floor(line.text, width);
    let rows = || {
        Line::all(source)
            .skip_while(|it| it.number < first.number)
            .take_while(|it| it.number <= last.number)
            .filter(is_row)
    };
    let mut sheet = SheetBuilder::new(&source.name, width, rows().count())
        .map_err(|error| error.on_line(first.number))?;
    for line in rows() {
        let fault = |cause: String| source.error(cause).on_line(line.number);
        let cells = Vec::from_iter(layout.cells(line.text).filter(|_| !is_blank(line.text)));
        if is_note(&line, alphabet.cells(first.text.trim()).count()) {
            return Err(fault(
                "there are words in the middle of the maze; keep one maze to a file".into(),
            ));
        } else if cells.len() != width && !layout.has_blank_floor {
            let stranger =
                first_stranger(rows().take_while(|it| it.number <= line.number), &layout)
                    .filter(|_| !legend.settles_all());
            let (cause, number) = stranger.unwrap_or((
                format!(
                    "the maze is ragged: this row has {} tiles and the first has {width}",
                    cells.len()
                ),
                line.number,
            ));
            return Err(source.error(cause).on_line(number));
        }
        for cell in cells.into_iter().chain(std::iter::repeat(" ")).take(width) {
            sheet.push(cell, Some(line.number), |symbol| alphabet.style.role(symbol))?;
        }
    }
    Ok(sheet.finish())
}

/// In ragged rows, a symbol that no maze usually has shows where another format begins.
fn first_stranger<'a>(
    rows: impl Iterator<Item = Line<'a>>,
    layout: &Layout,
) -> Option<(String, usize)> {
    let is_strange =
        |cell: &str| layout.alphabet.style.role(cell).is_none() && !matches!(cell, "0" | "1");
    rows.zip(0..).find_map(|(line, y)| {
        let (cell, x) = layout.cells(line.text).zip(0..).find(|&(cell, _)| is_strange(cell))?;
        let cause = format!("unknown tile {cell:?} at {}, and rows of different lengths: this is no format that the game reads", Tile::new(x, y));
        Some((cause, line.number))
    })
}

/// Which white space in a drawing is floor, and which is only layout.
struct Layout<'a> {
    alphabet: &'a Alphabet,
    /// Then a short row has had its floor trimmed. Where floor is drawn, it is a mistake.
    has_blank_floor: bool,
    /// With blank floor and no outer wall, margins and blank lines are floor too.
    is_open: bool,
    /// In characters.
    indent: usize,
    /// A space follows every tile, as in `# . S #`.
    is_spaced: bool,
    /// Each row of a table begins with its own number.
    is_numbered: bool,
}

impl<'a> Layout<'a> {
    fn of(lines: &[Line], alphabet: &'a Alphabet) -> Self {
        let texts = || lines.iter().map(|line| line.text);
        let indent_of = |text: &str| text.chars().take_while(|c| c.is_whitespace()).count();
        let indent = texts().map(indent_of).min().unwrap_or_default();
        let has_dots =
            alphabet.style.role(".") == Some(Role::Floor) && texts().any(|text| text.contains('.'));
        let is_spaced = alphabet.style == Style::Blocks
            && lines.len() > 1
            && (has_dots
                || characters(lines[0].text).filter(|it| alphabet.is_solid(it)).count() > 2)
            && texts().all(|text| {
                !text.trim().contains('\t')
                    && characters(text).skip(indent + 1).step_by(2).all(|it| it.trim().is_empty())
            });
        let numbers = || {
            texts().map(|text| alphabet.cells(text).next().and_then(|it| it.parse::<usize>().ok()))
        };
        let is_numbered = lines.len() > 3
            && [0, 1].iter().any(|&first| numbers().eq((first..first + lines.len()).map(Some)));
        let mut layout = Self {
            alphabet,
            has_blank_floor: false,
            is_open: false,
            indent,
            is_spaced,
            is_numbered,
        };
        let has_blank_cell = |text| layout.cells(text).any(|cell| cell.trim().is_empty());
        let is_wall = |line: &Line| {
            layout.cells(line.text).filter(|it| alphabet.is_solid(it)).count() * 2
                > layout.cells(line.text).count()
        };
        // The start or the goal may be written outside the wall, on a row of its own.
        let is_walled =
            lines.iter().take(2).any(is_wall) && lines.iter().rev().take(2).any(is_wall);
        let may_be_trimmed = !has_dots && !alphabet.has_own_symbols();
        let has_blank_floor =
            alphabet.style != Style::Table && (may_be_trimmed || texts().any(has_blank_cell));
        layout.has_blank_floor = has_blank_floor;
        layout.is_open = has_blank_floor && !has_dots && !is_walled;
        layout
    }

    /// Inside a wall, a blank line is a corridor only if it is spelled out from side to side.
    fn is_row_of_floor(&self, blank: &str, width: usize) -> bool {
        let is_spelled_out = blank.matches(' ').count() == self.indent + width;
        self.is_open || (self.has_blank_floor && is_spelled_out)
    }

    fn cells<'b>(&self, text: &'b str) -> impl Iterator<Item = &'b str> + use<'b> {
        let text = if self.is_open {
            text
        } else {
            let margin: usize = text.chars().take(self.indent).map(char::len_utf8).sum();
            // A spreadsheet quotes a whole row, or ends it with a separator.
            text[margin..].trim_end_matches(is_padding).trim_start_matches('"')
        };
        self.alphabet.cells(text).skip(self.is_numbered.into()).step_by(if self.is_spaced {
            2
        } else {
            1
        })
    }
}
