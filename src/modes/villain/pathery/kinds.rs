//! Pathery's names for tiles: a letter and a number.

use crate::modes::villain::{
    Cell,
    marker::{Marker, Side},
};

pub fn read(kind: &str) -> Option<Cell> {
    let (letter, number) = kind.split_at_checked(1)?;
    let marker = match (letter.to_ascii_lowercase().as_str(), number.parse().ok()?) {
        ("r", 1..=3) => return Some(Cell::Rock),
        ("s", 1) => Marker::Start(Side::Hero),
        ("s", 2) => Marker::Start(Side::Rival),
        ("f", 1) => Marker::Finish,
        ("c", number @ 1..) => Marker::Princess(number),
        ("t", number @ 1..) => Marker::Trapdoor(number),
        ("u", number @ 1..) => Marker::Landing(number),
        ("z", 5) => Marker::Wax,
        ("p", 1) => Marker::Reserved,
        ("x", 1) => Marker::Barrier(Side::Hero),
        ("x", 2) => Marker::Barrier(Side::Rival),
        _ => return None,
    };
    Some(Cell::Marked(marker))
}

/// Floor is left out of a code, and has no name.
pub fn write(cell: Cell) -> Option<String> {
    let (letter, number) = match cell {
        Cell::Floor => return None,
        Cell::Rock => ('r', 1),
        Cell::Marked(Marker::Start(Side::Hero)) => ('s', 1),
        Cell::Marked(Marker::Start(Side::Rival)) => ('s', 2),
        Cell::Marked(Marker::Finish) => ('f', 1),
        Cell::Marked(Marker::Princess(number)) => ('c', number),
        Cell::Marked(Marker::Trapdoor(number)) => ('t', number),
        Cell::Marked(Marker::Landing(number)) => ('u', number),
        Cell::Marked(Marker::Wax) => ('z', 5),
        Cell::Marked(Marker::Reserved) => ('p', 1),
        Cell::Marked(Marker::Barrier(Side::Hero)) => ('x', 1),
        Cell::Marked(Marker::Barrier(Side::Rival)) => ('x', 2),
    };
    Some(format!("{letter}{number}"))
}
