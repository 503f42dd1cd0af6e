//! The grid, and which piece of furniture is on each of its tiles.

use std::collections::{BTreeMap, HashMap};

use bevy::ecs::prelude::*;

use super::Piece;
use crate::grid::{Flags, Grid, Tile};

/// A tile has room for one flat piece and one standing on top of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Layer {
    Flat,
    Standing,
}

impl Layer {
    pub fn of(piece: Piece) -> Self {
        if piece.kind.walkable { Self::Flat } else { Self::Standing }
    }
}

/// Bookcases are flags alone, since a maze may have 130,000. Other pieces are entities too.
#[derive(Resource)]
pub struct TileMap {
    pub grid: Grid,
    /// Goes up with every edit. A plan or a wait is good only for the revision that it saw.
    pub revision: u64,
    /// How many stand, counted as they come and go.
    pub bookcases: usize,
    /// Each piece under every tile that it covers.
    furniture: HashMap<(Tile, Layer), Entity>,
    /// Each piece once, under its top left tile.
    anchors: BTreeMap<(Tile, Layer), Entity>,
}

impl TileMap {
    pub fn new(grid: Grid) -> Self {
        let bookcases = grid.bookcases().count();
        Self { grid, revision: 0, bookcases, furniture: HashMap::new(), anchors: BTreeMap::new() }
    }

    pub fn pieces(&self) -> impl ExactSizeIterator<Item = Entity> {
        self.anchors.values().copied()
    }

    pub fn piece_at<'a>(
        &self,
        tile: Tile,
        layer: Layer,
        piece_of: impl FnOnce(Entity) -> Option<&'a Piece>,
    ) -> Option<Piece> {
        if layer == Layer::Standing && self.grid.flags(tile).contains(Flags::BOOKCASE) {
            return Some(Piece::bookcase(tile));
        }
        piece_of(*self.furniture.get(&(tile, layer))?).copied()
    }

    fn flag(&mut self, piece: Piece, present: bool) {
        let flag = match Layer::of(piece) {
            Layer::Flat => return,
            Layer::Standing if piece.is_bookcase() => Flags::BOOKCASE,
            Layer::Standing => Flags::FURNITURE,
        };
        for tile in piece.tiles() {
            let mut flags = self.grid.flags(tile);
            self.bookcases -= usize::from(flags.contains(Flags::BOOKCASE));
            flags.set(flag, present);
            self.bookcases += usize::from(flags.contains(Flags::BOOKCASE));
            self.grid.set(tile, flags);
        }
    }
}

pub fn put_piece(world: &mut World, piece: Piece) {
    let entity = (!piece.is_bookcase()).then(|| world.spawn(piece).id());
    let mut map = world.resource_mut::<TileMap>();
    map.flag(piece, true);
    if let Some(entity) = entity {
        map.anchors.insert((piece.at, Layer::of(piece)), entity);
        map.furniture.extend(piece.tiles().map(|tile| ((tile, Layer::of(piece)), entity)));
    }
}

pub fn lift_piece(world: &mut World, piece: Piece) {
    let mut map = world.resource_mut::<TileMap>();
    map.flag(piece, false);
    for tile in piece.tiles() {
        map.furniture.remove(&(tile, Layer::of(piece)));
    }
    if let Some(entity) = map.anchors.remove(&(piece.at, Layer::of(piece))) {
        world.despawn(entity);
    }
}
