//! The shapes of the furniture in a generated room, which no catalogue may change.

use crate::{
    bad_input::BadInput,
    catalogue::{self, FurnitureEntry},
};

/// Each id with its size and its turns.
const SHAPES: [(&str, [i32; 2], usize); 14] = [
    ("aquarium", [2, 1], 1),
    ("armchair", [1, 1], 4),
    ("chess-table", [1, 1], 1),
    ("desk", [2, 1], 4),
    ("fireplace", [2, 1], 1),
    ("fountain", [2, 2], 1),
    ("globe", [1, 1], 1),
    ("gramophone", [1, 1], 1),
    ("grandfather-clock", [1, 1], 1),
    ("piano", [2, 1], 4),
    ("pillar", [1, 1], 1),
    ("plant", [1, 1], 1),
    ("sofa", [2, 1], 4),
    ("table", [1, 1], 1),
];

pub fn check_shapes() -> Result<(), BadInput> {
    catalogue::check_rows(|row: &FurnitureEntry| {
        let is_changed = |&&(id, size, turns): &&(&str, _, _)| {
            id == row.id && (row.size != size || row.turns != turns || row.walkable)
        };
        SHAPES.iter().find(is_changed).map_or(Ok(()), |(_, size, turns)| {
            Err(format!("daily puzzles need it solid, with size = {size:?} and turns = {turns}"))
        })
    })
}
