//! A layout of bookcases as text, `.row,col.row,col.:`, as it comes pasted from anywhere.

use std::collections::BTreeSet;

use crate::grid::Tile;

/// How much of a faulty piece an error repeats.
const QUOTED_CHARACTERS: usize = 40;

/// A bookcase that is listed twice counts once.
pub fn read_walls(text: &str) -> Result<BTreeSet<Tile>, String> {
    let text = squeezed(unpadded(text));
    text.split(['.', ':']).filter(|wall| !wall.is_empty()).map(read_wall).collect()
}

pub fn write_walls(layout: &BTreeSet<Tile>) -> String {
    let walls: String = layout.iter().map(|tile| format!("{},{}.", tile.y, tile.x)).collect();
    format!(".{walls}:")
}

pub fn read_wall(wall: &str) -> Result<Tile, String> {
    wall.split_once(',')
        .and_then(|(row, column)| Some(Tile::new(column.parse().ok()?, row.parse().ok()?)))
        .ok_or_else(|| format!("{} is not a wall; write .row,col.row,col.:", quoted(wall)))
}

/// White space, and what chat programs and editors put in that cannot be seen.
fn is_filler(c: char) -> bool {
    c.is_whitespace() || matches!(c, '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}')
}

pub fn unpadded(text: &str) -> &str {
    text.trim_matches(|c| is_filler(c) || "\"'`“”‘’".contains(c))
}

pub fn squeezed(text: &str) -> String {
    text.replace(is_filler, "")
}

pub fn quoted(text: &str) -> String {
    match text.char_indices().nth(QUOTED_CHARACTERS) {
        Some((end, _)) => format!("{:?}...", &text[..end]),
        None => format!("{text:?}"),
    }
}
