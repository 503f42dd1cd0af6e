//! A map code, read and written.

use super::kinds;
use crate::{
    formats::walls::{quoted, read_wall, squeezed, unpadded},
    limits,
    modes::villain::{Board, Layout},
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Code {
    pub name: String,
    pub board: Board,
    /// Empty unless a solution follows the map.
    pub layout: Layout,
}

/// Whether the text is meant as a map code, sound or not.
pub fn is_code(text: &str) -> bool {
    let mut fields = unpadded(text).splitn(4, '.');
    let mut numbers = fields.by_ref().take(3).map(squeezed);
    numbers.all(|it| !it.is_empty() && it.bytes().all(|byte| byte.is_ascii_digit()))
        && fields.next().is_some()
}

pub fn read(text: &str) -> Result<Code, String> {
    let text = unpadded(text);
    let shape = || format!("{} does not begin width.height.budget.name...:", quoted(text));
    // A name may hold a colon.
    let (head, body) = (text.split_once("...:").or(text.split_once(':'))).ok_or_else(shape)?;
    let [width, height, budget, name] = head.splitn(4, '.').collect::<Vec<_>>()[..] else {
        return Err(shape());
    };
    let size = limits::map_size(number("width", width)?, number("height", height)?)?;
    let mut board = Board::new(size, number("budget", budget)?);
    let body = squeezed(body);
    let mut pieces = body.split(['.', ':']).filter(|piece| !piece.is_empty()).peekable();
    let mut tiles = size.tiles();
    while let Some(entry) = pieces.next_if(|piece| read_wall(piece).is_err()) {
        let (gap, kind) = (entry.split_once(','))
            .ok_or_else(|| format!("the entry {} is not gap,kind", quoted(entry)))?;
        let cell = kinds::read(kind)
            .ok_or_else(|| format!("{} is not a kind of tile that is known", quoted(kind)))?;
        let gap = if gap.is_empty() { 0 } else { number("gap", gap)? };
        let tile = tiles.nth(gap).ok_or_else(|| {
            format!("the entry {} is past the end of the map, which is {size} tiles", quoted(entry))
        })?;
        board.set(tile, cell);
    }
    let layout = pieces.map(read_wall).collect::<Result<_, _>>()?;
    board.check(&layout)?;
    let name = name.trim_end_matches('.').replace(char::is_control, "").trim().into();
    Ok(Code { name, board, layout })
}

pub fn write(name: &str, board: &Board) -> String {
    let name = name.replace(|c: char| c == '.' || c == ':' || c.is_control(), " ");
    let size = board.size();
    let mut code = format!("{}.{}.{}.{}...:", size.width, size.height, board.budget, name.trim());
    let mut gap = 0;
    for (_, cell) in board.cells() {
        let Some(kind) = kinds::write(cell) else {
            gap += 1;
            continue;
        };
        let skipped = if gap == 0 { String::new() } else { gap.to_string() };
        code += &format!("{skipped},{kind}.");
        gap = 0;
    }
    code
}

fn number(what: &str, text: &str) -> Result<usize, String> {
    let fault = |_| format!("the {what} {} is not a whole number in range", quoted(text));
    squeezed(text).parse().map_err(fault)
}
