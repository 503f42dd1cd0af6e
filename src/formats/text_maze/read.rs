//! From text to a maze.

use super::{
    captions, gaps,
    legend::{Legend, Symbol, WallDigit},
    line::Line,
    rows,
};
use crate::{
    bad_input::BadInput,
    formats::{Source, map_error::MapError},
    grid::Tile,
    limits,
    maze::Maze,
};

/// More than any file of the largest maze has, with its captions and separators.
const MOST_LINES: usize = limits::MAP_SIDE + 100;
const MOST_BYTES_A_LINE: usize = limits::MAP_SIDE * 32;

/// With several starts the maze gets none, so that the player is asked.
pub fn read(source: &Source, wall: Option<WallDigit>) -> Result<Maze, MapError> {
    let lines = filled_lines(source)?;
    let legend = Legend::of(&lines);
    let drawing = captions::strip(&lines, legend);
    if drawing.is_empty() {
        return Err(source
            .error("there is no map in it: no level, text maze or Moving AI map")
            .into());
    }
    let (size, rows) = rows::read(source, drawing, legend)?;
    if legend == Legend::Digits && wall.is_none() {
        return Err(MapError::AmbiguousWall { file: source.name.clone() });
    }

    let symbol_at = |tile: Tile| rows[tile.y as usize][tile.x as usize];
    let marked = |mark: Symbol| size.tiles().filter(move |&tile| symbol_at(tile) == mark);
    let mut maze = Maze::unmarked(size, |tile| match symbol_at(tile) {
        Symbol::Digit(digit) => Some(digit) == wall,
        symbol => symbol == Symbol::Wall,
    });
    // The start pad is an item too.
    maze.goals = marked(Symbol::Goal).take(limits::ITEMS).collect();
    if maze.goals.len() == limits::ITEMS {
        let cause = format!("the limit is {} starts and goals together", limits::ITEMS);
        return Err(source.error(cause).into());
    }
    let mut starts = marked(Symbol::Start);
    if let (start, None) = (starts.next(), starts.next()) {
        maze.start = start;
        gaps::supply_missing_ends(&mut maze);
    }
    Ok(maze)
}

/// The lines that are not blank. A file far past the limit is refused before it is studied.
fn filled_lines(source: &Source) -> Result<Vec<Line<'_>>, BadInput> {
    let filled = Line::all(source).filter(|line| !rows::is_blank(line.text));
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
