//! The maps and scenarios of the Moving AI pathfinding benchmarks.

use super::{
    Source,
    sheet::{Role, Sheet, SheetBuilder},
};
use crate::{
    bad_input::BadInput,
    grid::{Grid, Size, Tile},
};

/// The most lines that may come before a map's rows, with room for a title.
const HEADER_LINES: usize = 8;

pub(super) fn is_map(source: &Source) -> bool {
    let has = |key| lines(source).take(HEADER_LINES).any(|(_, line)| field(line, key).is_some());
    let is_typed = |(_, line)| field(line, "type") == Some("octile");
    (has("height") && has("map")) || lines(source).next().is_some_and(is_typed)
}

pub(super) fn is_scenario(source: &Source) -> bool {
    let mut lines = lines(source).map(|(_, line)| line);
    lines.next().is_some_and(|line| field(line, "version").is_some())
        && lines.next().is_some_and(|line| line.contains(".map"))
}

/// Such a map marks no start or goal: its `S` and `G` are swamp and ground.
pub fn read_map(source: &Source) -> Result<Sheet, BadInput> {
    let header: Vec<_> = lines(source).take(HEADER_LINES).collect();
    let missing = |key: &str| source.error(format!("the header has no {key:?} line"));
    let side = |key| {
        let found = header.iter().find_map(|&(number, line)| Some((number, field(line, key)?)));
        let (number, text) = found.ok_or_else(|| missing(key))?;
        let cause = format!("the {key} {text:?} is not a whole number");
        text.parse().map(|side| (number, side)).map_err(|_| source.error(cause).on_line(number))
    };
    let ((_, width), (height_line, height)) = (side("width")?, side("height")?);
    let at_height = |cause: String| source.error(cause).on_line(height_line);
    let mut sheet =
        SheetBuilder::new(&source.name, width, height).map_err(|it| it.on_line(height_line))?;
    let last = header.iter().position(|&(_, line)| field(line, "map") == Some(""));
    let header_lines = last.ok_or_else(|| missing("map"))? + 1;
    let rows = || lines(source).skip(header_lines);
    if rows().count() != height {
        return Err(at_height(format!(
            "the height is {height}, but {} rows follow",
            rows().count()
        )));
    }

    for (number, row) in rows() {
        let fault = |cause: String| source.error(cause).on_line(number);
        let length = row.chars().count();
        if length != width {
            return Err(fault(format!("the width is {width}, but this row has {length} tiles")));
        }
        for symbol in row.split_inclusive(|_| true) {
            sheet.push(symbol, Some(number), usual_role)?;
        }
    }
    let mut sheet = sheet.finish();
    sheet.has_doors = false;
    Ok(sheet)
}

fn usual_role(symbol: &str) -> Option<Role> {
    match &*symbol.to_ascii_uppercase() {
        "." | "G" | "S" => Some(Role::Floor),
        "@" | "O" | "T" | "W" => Some(Role::Wall),
        _ => None,
    }
}

/// The two ends of each row, checked against the map that they are for.
pub fn read_scenario(source: &Source, grid: &Grid) -> Result<Vec<[Tile; 2]>, BadInput> {
    if source.text.trim().is_empty() {
        return Err(source.error("the scenario is empty"));
    }
    lines(source)
        .filter(|(_, line)| field(line, "version").is_none())
        .map(|(number, line)| trip(line, grid).map_err(|cause| source.error(cause).on_line(number)))
        .collect()
}

fn trip(line: &str, grid: &Grid) -> Result<[Tile; 2], String> {
    // Counted from the end, because the map's name may have spaces in it.
    let fields: Vec<&str> = line.split_whitespace().rev().take(9).collect();
    let [_length, to_y, to_x, from_y, from_x, height, width, _map, _bucket] = fields[..] else {
        return Err("a scenario's row has bucket, map, width, height, from x, from y, to x, to y and length".into());
    };
    let whole = |text: &str| text.parse().map_err(|_| format!("{text:?} is not a whole number"));
    let size = Size::new(whole(width)?, whole(height)?);
    if size != grid.size() {
        return Err(format!("the row is for a map of {size}, and this one is {}", grid.size()));
    }
    let ends = [Tile::new(whole(from_x)?, whole(from_y)?), Tile::new(whole(to_x)?, whole(to_y)?)];
    ends.iter().try_for_each(|&end| grid.check_contains(end))?;
    Ok(ends)
}

/// The lines that are not blank, with their numbers.
fn lines(source: &Source) -> impl Iterator<Item = (usize, &str)> {
    (1..).zip(source.text.lines().map(str::trim)).filter(|(_, line)| !line.is_empty())
}

/// What follows `key`, if that is the line's first word.
fn field<'a>(line: &'a str, key: &str) -> Option<&'a str> {
    let (word, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
    word.eq_ignore_ascii_case(key).then(|| rest.trim())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{formats::sheet::Legend, maze::Maze};

    fn maze(source: &Source) -> Result<Maze, BadInput> {
        Legend::default().maze_of(&read_map(source)?)
    }

    const MAP: &str = "type octile\nheight 3\nwidth 4\nmap\n@OTW\n.GT.\nS...";

    #[test]
    fn swamp_and_ground_are_floor_and_not_a_start_and_a_goal() {
        let expected = Maze { grid: Grid::drawn("BBBB ..B. ...."), start: None, goals: Vec::new() };
        let source = Source::new("any.txt", MAP);
        assert!(is_map(&source));
        assert_eq!(maze(&source), Ok(expected));
    }

    #[test]
    fn a_map_must_agree_with_its_header() {
        for (old, new, message) in [
            ("height 3", "height 4", "line 2: the height is 4, but 3 rows follow"),
            ("width 4", "width four", "line 3: the width \"four\" is not"),
            ("width 4", "width 4000000000", "the limit is 2048 x 2048"),
            (".GT.", ".GT", "line 6: the width is 4, but this row has 3"),
            (".GT.", ".G?.", "line 6: unknown tile \"?\""),
            ("map\n", "", "no \"map\" line"),
        ] {
            let source = Source::new("a.map", &MAP.replace(old, new));
            let error = maze(&source).unwrap_err();
            assert!(is_map(&source) && error.to_string().contains(message), "{error}");
        }
    }

    #[test]
    fn a_scenario_must_fit_its_map() {
        let grid = Grid::new(Size::new(4, 3));
        let read = |row| read_scenario(&Source::new("a.scen", &format!("version 1\n{row}")), &grid);
        let ends = [Tile::new(0, 1), Tile::new(3, 2)];
        assert_eq!(read("0\tmy maps/a.map\t4 3 0 1 3 2 3.41"), Ok(vec![ends]));
        for (row, cause) in [
            ("0 a.map 4 3 0 1 4 2 1", "4,2 is off the map"),
            ("0 a.map 9 9 0 1 3 2 1", "a map of 9 x 9"),
            ("0 a.map 4 3 0 1 3 2", "a scenario's row has"),
        ] {
            let error = read(row).unwrap_err();
            assert!(error.line == Some(2) && error.cause.contains(cause), "{error}");
        }
    }
}
