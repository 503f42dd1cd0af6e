//! The steps that a search need not try, because the tile before has a better way there.

use std::{array, sync::LazyLock};

use super::cost::{self, Cost};
use crate::grid::{Adjacency, Corners, Direction, Flags, Grid, Moves, Size, Tile, Ways};

/// In place of a direction of arrival, on a tile where a search begins. Nothing is pruned there,
/// nor at the end of stairs.
pub const AFRESH: Cost = cost::ARRIVAL;

/// The steps worth trying, by the direction of arrival and then by the walkable neighbours.
pub type Onward = [[Ways; 256]; 16];

#[derive(Clone, Copy)]
pub enum Pruning {
    /// Of what is one step from the tile before. That holds whatever the floor, and leaves the
    /// order of the search as it was.
    Neighbours,
    /// Also of what is two steps from it by a way that is cheaper, or equal and preferred. On
    /// open floor, that leaves one step in eight.
    Ties,
}

impl Pruning {
    pub fn onward(self, adjacency: Adjacency) -> &'static Onward {
        const RULES: [(Moves, Corners); 3] = [
            (Moves::Eight, Corners::Block),
            (Moves::Eight, Corners::Cut),
            (Moves::Four, Corners::Block),
        ];
        static TABLES: LazyLock<[[Onward; 2]; 3]> =
            LazyLock::new(|| RULES.map(|(moves, corners)| tabulate(Adjacency { moves, corners })));
        let rule = if adjacency.moves == Moves::Four { 2 } else { adjacency.corners as usize };
        &TABLES[rule][self as usize]
    }
}

const MIDDLE: Tile = Tile::new(1, 1);

/// Tries the adjacency rule itself on every room of 3 x 3 tiles.
fn tabulate(adjacency: Adjacency) -> [Onward; 2] {
    let mut tables = [[array::from_fn(|open| adjacency.steps(Ways(open as u8))); 16]; 2];
    let mut room = Grid::new(Size::new(3, 3));
    room.adjacency = adjacency;
    for open in 0..=u8::MAX {
        for way in Direction::ALL {
            let flags = if Ways(open).has(way) { Flags::empty() } else { Flags::WALL };
            room.set(MIDDLE.towards(way), flags);
        }
        let middle = room.cell(MIDDLE).expect("the middle is in the room");
        for arrival in Direction::ALL {
            let before = middle.wrapping_add_signed(-room.cell_offset(arrival));
            let [by_neighbours, by_ties] =
                tables.each_mut().map(|table| &mut table[arrival as usize][usize::from(open)]);
            let is_far = |&(_, next): &(Direction, usize)| {
                next != before && room.steps_from(before).all(|(_, near)| near != next)
            };
            let is_best = |&(way, next): &(Direction, usize)| {
                room.steps_from(before).all(|(first, between)| {
                    let mut others = room.steps_from(between).filter(|&(_, end)| end == next);
                    others.all(|(second, _)| rank(first, second) >= rank(arrival, way))
                })
            };
            let far = || room.steps_from(middle).filter(is_far);
            *by_neighbours = far().map(|(way, _)| way).collect();
            *by_ties = far().filter(is_best).map(|(way, _)| way).collect();
        }
    }
    tables
}

/// Ties go by the last step alone, so one of the best steps onto a tile is never pruned.
fn rank(first: Direction, second: Direction) -> (Cost, bool, bool) {
    (cost::of_step(first) + cost::of_step(second), second.is_diagonal(), second.offset().1 != 0)
}
