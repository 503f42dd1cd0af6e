//! Furniture in an arrangement that belongs to no place.

use std::collections::HashMap;

use super::arrange::placed;
use crate::{
    grid::{Size, Tile, TileRect},
    limits,
    sim::{
        commands::{Arrangement, Edit, Stamp},
        world::{Layer, Piece, Reason, SimView},
    },
};

/// Its top left corner is at 0,0.
#[derive(Clone, Debug, PartialEq)]
pub struct Blueprint {
    pieces: Vec<Piece>,
    bounds: TileRect,
}

impl Blueprint {
    pub fn of(pieces: &[Piece]) -> Result<Self, Reason> {
        check_count(pieces)?;
        let bounds = TileRect::around(pieces.iter().flat_map(|piece| piece.tiles()));
        let bounds = bounds.ok_or(Reason::NoFurniture)?;
        let pieces = Self { pieces: pieces.into(), bounds }.at(Tile::default());
        Ok(Self {
            pieces,
            bounds: TileRect { min: [0, 0].into(), max: bounds.max - bounds.min, floor: 0 },
        })
    }

    pub fn size(&self) -> Size {
        self.bounds.size()
    }

    /// Its pieces, with its top left corner on this tile.
    pub fn at(&self, corner: Tile) -> Vec<Piece> {
        self.arranged(Arrangement { to: corner, ..Arrangement::of(self.bounds) })
    }

    pub fn mirrored(&self) -> Result<Self, Reason> {
        Self::of(&self.arranged(Arrangement { is_mirrored: true, ..Arrangement::of(self.bounds) }))
    }

    pub fn turned(&self) -> Result<Self, Reason> {
        self.pieces.iter().try_for_each(|piece| piece.check_turns())?;
        Self::of(&self.arranged(Arrangement { turns: 1, ..Arrangement::of(self.bounds) }))
    }

    fn arranged(&self, how: Arrangement) -> Vec<Piece> {
        self.pieces.iter().map(|&piece| placed(piece, self.bounds, how)).collect()
    }
}

/// Bookcases alone have a shorter order line, so there may be more of them.
fn check_count(pieces: &[Piece]) -> Result<(), Reason> {
    (pieces.len() <= limits::BLUEPRINT_PIECES || Stamp::of(pieces).is_some())
        .then_some(())
        .ok_or(Reason::TooLargeABlueprint)
}

impl SimView<'_> {
    pub(super) fn place_all(self, pieces: &[Piece]) -> Result<Vec<Edit>, Reason> {
        check_count(pieces)?;
        let mut taken = HashMap::new();
        for &piece in pieces {
            self.check_space_for(piece)?;
            let mut earlier =
                piece.tiles().filter_map(|it| taken.insert((it, Layer::of(piece)), piece.kind));
            if let Some(other) = earlier.next() {
                return Err(Reason::InTheWay(other.name.clone()));
            }
        }
        self.approve_copies(pieces.iter().copied())
    }
}
