//! Many bookcases at once, written as a pattern so that their order line stays short.

use std::fmt;

use crate::{
    grid::{Tile, TileRect},
    limits,
    sim::world::Piece,
};

/// Each hexadecimal digit of a row is four tiles, with the highest bit on the left.
pub struct Stamp {
    corner: Tile,
    rows: Vec<Vec<u32>>,
}

impl Stamp {
    /// Nothing unless all are plain bookcases, on one floor and within the area of one edit.
    pub fn of(pieces: &[Piece]) -> Option<Self> {
        let bounds = TileRect::around(pieces.iter().map(|it| it.at))?;
        let (size, [corner, _]) = (bounds.size(), bounds.corners());
        let are_plain =
            pieces.iter().all(|&it| it == Piece::bookcase(it.at) && bounds.contains(it.at));
        let fits = size.width.max(size.height) as usize <= limits::MAP_SIDE
            && size.area() <= limits::EDITED_TILES;
        (are_plain && fits).then_some(())?;
        let mut rows = vec![vec![0; (size.width as usize).div_ceil(4)]; size.height as usize];
        for (x, y) in
            pieces.iter().map(|it| ((it.at.x - corner.x) as usize, (it.at.y - corner.y) as usize))
        {
            rows[y][x / 4] |= 8 >> (x % 4);
        }
        Some(Self { corner, rows })
    }

    /// The rows have a `/` between them.
    pub fn pieces_of(corner: Tile, pattern: &str) -> Result<Vec<Piece>, String> {
        let mut pieces = Vec::new();
        for (row, y) in pattern.split('/').zip(0..) {
            for (digit, x) in row.chars().zip((0..).step_by(4)) {
                let bits = digit
                    .to_digit(16)
                    .ok_or("a stamp is rows of hexadecimal digits, such as f8/88/f8")?;
                pieces.extend(
                    (0..4)
                        .filter(|it| bits & 8 >> it != 0)
                        .map(|it| Piece::bookcase(corner.shifted(x + it, y))),
                );
            }
        }
        pieces.first().ok_or("that stamp has no bookcase in it")?;
        Ok(pieces)
    }
}

impl fmt::Display for Stamp {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let rows =
            self.rows.iter().map(|row| String::from_iter(row.iter().map(|it| format!("{it:x}"))));
        write!(f, "stamp {} {}", self.corner, Vec::from_iter(rows).join("/"))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::sim::{
        Build, Command,
        tests::{reloaded, submit, written},
    };

    #[test]
    fn the_largest_stamp_is_one_short_line_and_one_undo() {
        let tiles = crate::grid::Size::new(128, 128).tiles().filter(|it| (it.x + it.y) % 3 != 1);
        let pieces = Vec::from_iter(tiles.map(|it| Piece::bookcase(it.shifted(1, 2))));
        let line = Command::from(Build::PlaceAll(pieces.clone())).to_string();
        let mut room = written(&format!("map = '''{}'''", (".".repeat(130) + "\n").repeat(130)));
        submit(&mut room, &line).unwrap();
        assert!(
            line.len() < limits::ORDER_LINE
                && room.view().grid().bookcases().eq(pieces.iter().map(|it| it.at))
        );
        room = reloaded(&room);
        submit(&mut room, "undo").unwrap();
        assert_eq!(room.view().grid().bookcases().count(), 0);
    }
}
