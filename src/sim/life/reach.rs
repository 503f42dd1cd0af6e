//! What a piece would do for those around it.

use std::collections::HashSet;

use super::comfort::CHARM_RANGE;
use crate::{
    grid::Tile,
    sim::world::{Goal, Layer, Piece, SimView},
};

impl SimView<'_> {
    /// The floor on which its charm counts.
    pub fn charmed_by(self, piece: Piece) -> impl Iterator<Item = Tile> {
        let near = piece.rect().grown(CHARM_RANGE).tiles().filter(move |_| piece.kind.charm > 0);
        let is_seen_from = move |tile: Tile| {
            piece
                .tiles()
                .any(|it| tile.apart(it) <= CHARM_RANGE as u32 && self.is_in_sight(tile, it))
        };
        near.filter(move |&tile| self.check_floor(tile).is_ok() && is_seen_from(tile))
    }

    /// The floor from which it could be used.
    pub fn stands_for(self, piece: Piece) -> impl Iterator<Item = Tile> {
        let stands = Goal::Beside(piece).tiles(self.grid()).into_iter();
        stands.filter(move |&tile| piece.kind.meets().is_some() && !piece.covers(tile))
    }

    /// How many seats, beds and amusements it would charm that nothing of its kind does yet.
    pub fn gainers_from(self, piece: Piece) -> usize {
        let has_the_like = |other: &Piece| {
            let mut near = other.rect().grown(CHARM_RANGE).tiles();
            near.any(|it| {
                self.piece_in(it, Layer::of(piece)).is_some_and(|it| it.kind == piece.kind)
            })
        };
        let near = self.charmed_by(piece).filter_map(|tile| self.piece_in(tile, Layer::Standing));
        let used: HashSet<Piece> =
            near.filter(|it| it.kind.offer.is_some() && !it.is_bookcase()).collect();
        used.iter().filter(|other| !has_the_like(other)).count()
    }
}
