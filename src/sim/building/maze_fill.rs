//! Filling a box with a maze that cuts nothing off.

use std::collections::{BTreeMap, BTreeSet, HashMap, VecDeque, hash_map::Entry};

use bevy::math::IVec2;

use crate::{
    catalogue::Shelf,
    grid::{Tile, TileRect},
    maze::Recipe,
    sim::{
        commands::{Edit, MazeFill},
        world::{Facing, Layer, Piece, Reason, SimView},
    },
};

const LEAST_SIDE: i32 = 3;

impl SimView<'_> {
    pub(super) fn fill_with_maze(self, fill: MazeFill) -> Result<Vec<Edit>, Reason> {
        let MazeFill { area, style, kind, seed } = fill;
        self.check_area(area)?;
        if !kind.is_one_solid_tile() {
            return Err(Reason::NoMazeWall(kind.name.clone()));
        } else if area.size().width.min(area.size().height) < LEAST_SIDE {
            return Err(Reason::NoRoomForMaze);
        }
        let frame = self.frame_for(area);
        if frame.size().area() == 9 {
            return Err(Reason::NoRoomForMaze);
        }
        let maze = Recipe { style, size: frame.size(), seed, loops: 0 }.generate();
        let piece = |tile| Piece::new(kind, tile, Facing::South);
        // An earlier maze gives way, or the two together would be a solid block.
        let is_maze_wall =
            |it: &Piece| it.is_bookcase() || it.kind == kind || it.kind.shelf == Shelf::Walls;
        let old: BTreeMap<Tile, Piece> = (area.tiles())
            .filter(|&tile| self.items_on(tile).is_empty())
            .filter_map(|tile| {
                Some((tile, self.piece_in(tile, Layer::Standing).filter(is_maze_wall)?))
            })
            .filter(|(_, piece)| piece.kind.is_one_solid_tile())
            .collect();
        let is_floor = |tile: Tile| self.grid().is_walkable(tile) || old.contains_key(&tile);
        let mut walls: BTreeSet<Tile> = (area.tiles())
            .filter(|it| !maze.grid.is_walkable(Tile::new(it.x - frame.min.x, it.y - frame.min.y)))
            .filter(|&tile| old.contains_key(&tile) || self.check_space_for(piece(tile)).is_ok())
            .filter(|&tile| !self.is_doorway(tile))
            .filter(|&tile| self.check_nobody_under(piece(tile), &[]).is_ok())
            .collect();
        let surroundings = area.grown(1);
        self.keep_furniture_in_reach(surroundings, is_floor, &mut walls);
        open_ways(surroundings, is_floor, &mut walls);
        self.check_furniture_limit(walls.iter().filter(|&&it| !piece(it).is_bookcase()).count())?;
        if walls.is_empty() {
            return Err(Reason::NoRoomForMaze);
        }
        let lifts = old.into_values().map(|old| Edit::place(old).reversed());
        Ok(lifts.chain(walls.into_iter().map(|tile| Edit::place(piece(tile)))).collect())
    }

    /// The maze with its border. Where a wall runs just outside the box, that is the border.
    fn frame_for(self, area: TileRect) -> TileRect {
        let TileRect { min, max, .. } = area;
        let is_walled = |line: TileRect, out: IVec2| {
            let open = line.tiles().filter(|it| self.grid().is_walkable(it.shifted(out.x, out.y)));
            2 * open.count() < line.size().area()
        };
        let reach = |min, max, out| {
            let edge = TileRect { min, max, ..area };
            i32::from(is_walled(edge, out) && !is_walled(edge, IVec2::ZERO)) * out
        };
        let (top_right, bottom_left) = (IVec2::new(max.x, min.y), IVec2::new(min.x, max.y));
        TileRect {
            min: min + reach(min, top_right, IVec2::NEG_Y) + reach(min, bottom_left, IVec2::NEG_X),
            max: max + reach(bottom_left, max, IVec2::Y) + reach(top_right, max, IVec2::X),
            ..area
        }
    }

    /// Leaves a tile to stand on beside each piece that can be used, or that has something on it.
    fn keep_furniture_in_reach(
        self,
        area: TileRect,
        is_floor: impl Fn(Tile) -> bool,
        walls: &mut BTreeSet<Tile>,
    ) {
        for tile in area.tiles().filter(|&tile| !is_floor(tile)) {
            let Some(piece) = self.piece_in(tile, Layer::Standing) else {
                continue;
            };
            let kind = piece.kind;
            let has_use = kind.offer.is_some() || kind.lock.is_some() || !kind.supplies.is_empty();
            let floor: Vec<_> = tile.beside().filter(|&it| is_floor(it)).collect();
            if (has_use && !piece.is_bookcase() || !self.items_on(tile).is_empty())
                && floor.iter().all(|stand| walls.contains(stand))
                && let Some(stand) = floor.first()
            {
                walls.remove(stand);
            }
        }
    }
}

/// Takes out walls until all the floor that was joined within the area is joined again.
///
/// The search crosses open floor for nothing and a wall at a price, so it enters each closed
/// part just once, by the thinnest place.
fn open_ways(area: TileRect, is_floor: impl Fn(Tile) -> bool, walls: &mut BTreeSet<Tile>) {
    let is_floor = |tile: &Tile| area.contains(*tile) && is_floor(*tile);
    let open: Vec<Tile> = area.tiles().filter(|it| is_floor(it) && !walls.contains(it)).collect();
    let mut came_from = HashMap::new();
    for &root in &open {
        if came_from.contains_key(&root) {
            continue;
        }
        came_from.insert(root, None);
        let mut queue = VecDeque::from([root]);
        while let Some(tile) = queue.pop_front() {
            for next in tile.beside().filter(is_floor) {
                if let Entry::Vacant(unseen) = came_from.entry(next) {
                    unseen.insert(Some(tile));
                    match walls.contains(&next) {
                        true => queue.push_back(next),
                        false => queue.push_front(next),
                    }
                }
            }
        }
    }
    for mut tile in open {
        while let Some(before) = came_from.remove(&tile).flatten() {
            walls.remove(&before);
            tile = before;
        }
    }
}
