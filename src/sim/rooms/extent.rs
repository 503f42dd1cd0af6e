//! How far a room reaches. It is found from one of its tiles, so the rest of the map costs nothing.

use std::collections::{HashMap, HashSet, VecDeque};

use crate::{
    grid::Tile,
    limits,
    sim::world::{Layer, Piece, SimView},
};

/// Less than this is only a corner behind the furniture.
const LEAST_TILES: usize = 4;
/// In tiles, of a gap in a wall that counts as a doorway.
const WIDEST_GAP: i32 = 2;

#[derive(Debug, Default)]
pub struct Room {
    pub floor: HashSet<Tile>,
    /// The tiles of its floor that are next to a doorway or are stairs.
    pub entrances: Vec<Tile>,
    /// What lies on its floor, or stands beside it.
    pub pieces: HashSet<Piece>,
}

impl SimView<'_> {
    /// A door, an arch or a curtain, or a narrow gap in a thin wall.
    pub fn divides_rooms(self, tile: Tile) -> bool {
        let is_gap = |tile: Tile, (dx, dy): (i32, i32)| {
            let to_wall = |way| {
                (1..=WIDEST_GAP).find(|n| self.is_wall(tile.shifted(dx * n * way, dy * n * way)))
            };
            !self.is_wall(tile)
                && to_wall(1).zip(to_wall(-1)).is_some_and(|(a, b)| a + b - 1 <= WIDEST_GAP)
        };
        let is_thin = |(dx, dy)| {
            let sides = [tile.shifted(dy, dx), tile.shifted(-dy, -dx)];
            sides.into_iter().all(|side| !self.is_wall(side) && !is_gap(side, (dx, dy)))
        };
        self.is_doorway(tile)
            || [(1, 0), (0, 1)].into_iter().any(|along| is_gap(tile, along) && is_thin(along))
    }

    /// Floor that runs on past [`limits::EDITED_TILES`] is open ground, and no room.
    pub fn room_at(self, start: Tile) -> Option<Room> {
        if !self.grid().is_walkable(start) || self.divides_rooms(start) {
            return None;
        }
        let mut room = Room { floor: [start].into(), ..Room::default() };
        let mut frontier = vec![start];
        while let Some(tile) = frontier.pop() {
            room.pieces.extend(self.piece_in(tile, Layer::Flat));
            let mut is_entrance = self.grid().flags(tile).stairs().is_some();
            for next in tile.beside() {
                if !self.grid().is_walkable(next) {
                    room.pieces.extend(self.piece_in(next, Layer::Standing));
                } else if !room.floor.contains(&next) && self.divides_rooms(next) {
                    is_entrance = true;
                } else if room.floor.insert(next) {
                    frontier.push(next);
                }
            }
            room.entrances.extend(is_entrance.then_some(tile));
            if room.floor.len() > limits::EDITED_TILES {
                return None;
            }
        }
        (room.floor.len() >= LEAST_TILES).then_some(room)
    }
}

impl Room {
    pub(super) fn ways_from(&self, tile: Tile) -> impl Iterator<Item = Tile> {
        tile.beside().filter(|next| self.floor.contains(next))
    }

    /// The steps to the tile that is furthest from any entrance.
    pub(super) fn depth(&self) -> u32 {
        let mut steps: HashMap<_, _> = self.entrances.iter().map(|&tile| (tile, 0)).collect();
        let mut queue = VecDeque::from(self.entrances.clone());
        while let Some(tile) = queue.pop_front() {
            let further = steps[&tile] + 1;
            for next in self.ways_from(tile) {
                steps.entry(next).or_insert_with(|| {
                    queue.push_back(next);
                    further
                });
            }
        }
        steps.into_values().max().unwrap_or(0)
    }
}
