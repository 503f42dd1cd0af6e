//! Moving, copying and clearing furniture by the boxful.

use std::collections::HashSet;

use crate::{
    grid::{Size, Tile, TileRect},
    sim::{
        commands::{Arrangement, Edit, Thing},
        world::{Facing, ItemId, Layer, Piece, Reason, SimView},
    },
};

impl SimView<'_> {
    /// Every piece that the box touches, or the topmost on a single tile. A larger box leaves out
    /// the doorways, which belong with their walls.
    pub fn pieces_in(self, area: TileRect) -> Result<Vec<Piece>, Reason> {
        self.check_area(area)?;
        let mut seen = HashSet::new();
        let layers = |tile| [Layer::Flat, Layer::Standing].map(|layer| self.piece_in(tile, layer));
        let pieces: Vec<Piece> = match area.corners() {
            [first, last] if first == last => self.top_piece(first).into_iter().collect(),
            _ => (area.tiles().flat_map(layers).flatten())
                .filter(|&piece| !piece.kind.doorway && seen.insert(piece))
                .collect(),
        };
        if pieces.is_empty() { Err(Reason::NoFurniture) } else { Ok(pieces) }
    }

    /// Each piece as it is and as it would be, whether or not there is room.
    pub fn arranged(self, how: Arrangement) -> Result<Vec<[Piece; 2]>, Reason> {
        let pieces = self.pieces_in(how.from)?;
        let bounds = TileRect::around(pieces.iter().flat_map(|piece| piece.tiles()));
        let bounds = bounds.ok_or(Reason::NoFurniture)?;
        Ok(pieces.into_iter().map(|piece| [piece, placed(piece, bounds, how)]).collect())
    }

    pub(super) fn arrange(self, how: Arrangement) -> Result<Vec<Edit>, Reason> {
        let moves = self.arranged(how)?;
        if how.turns % 2 == 1 {
            moves.iter().try_for_each(|[from, _]| from.check_turns())?;
        }
        let lifted = moves.iter().map(|&[from, _]| from).filter(|_| !how.is_copy).collect();
        moves.iter().try_for_each(|&[_, to]| self.check_space_without(to, &lifted))?;
        if how.is_copy {
            return self.approve_copies(moves.iter().map(|&[_, to]| to));
        } else if moves.iter().all(|[from, to]| from == to) {
            return Err(Reason::NotMoved);
        }
        self.check_nobody_in_the_way(&moves)?;
        Ok(vec![Edit::Rearrange(moves)])
    }

    /// For pieces that are known to have room among the furniture.
    pub(super) fn approve_copies(
        self,
        copies: impl Iterator<Item = Piece> + Clone,
    ) -> Result<Vec<Edit>, Reason> {
        let mut standing = copies.clone().filter(|copy| !copy.kind.walkable);
        standing.try_for_each(|copy| self.check_nobody_under(copy, &[]))?;
        self.check_furniture_limit(copies.clone().filter(|copy| !copy.is_bookcase()).count())?;
        Ok(copies.map(Edit::place).collect())
    }

    /// A rug slides under anyone.
    pub(super) fn check_nobody_in_the_way(self, moves: &[[Piece; 2]]) -> Result<(), Reason> {
        let mut carried: Vec<_> =
            self.carried_by(moves).into_iter().map(|(item, _)| item).collect();
        carried.sort();
        let mut standing = moves.iter().filter(|[piece, _]| !piece.kind.walkable);
        standing.try_for_each(|&[_, to]| self.check_nobody_under(to, &carried))
    }

    /// What lies on the pieces, and where it would lie afterwards.
    pub fn carried_by(self, moves: &[[Piece; 2]]) -> Vec<(ItemId, Tile)> {
        let standing = moves.iter().filter(|[piece, _]| !piece.kind.walkable);
        let tiles = standing.flat_map(|[from, to]| from.tiles().zip(to.tiles()));
        tiles
            .flat_map(|(from, to)| self.items_on(from).iter().map(move |&item| (item, to)))
            .collect()
    }

    pub(super) fn clear(self, area: TileRect) -> Result<Vec<Edit>, Reason> {
        let pieces = self.pieces_in(area)?.into_iter();
        Ok(pieces.map(|piece| Edit::Remove(Thing::Piece(piece, Vec::new()))).collect())
    }
}

impl Arrangement {
    /// One that would leave everything where it is.
    pub fn of(from: TileRect) -> Self {
        let [to, _] = from.corners();
        Self { from, to, is_mirrored: false, turns: 0, is_copy: false }
    }
}

impl Piece {
    pub(super) fn check_turns(self) -> Result<(), Reason> {
        let is_stiff = self.kind.turns == 1 && self.kind.size[0] != self.kind.size[1];
        if is_stiff { Err(Reason::WillNotTurn(self.kind.name.clone())) } else { Ok(()) }
    }
}

/// Where one piece of an arrangement goes. They all stand within `bounds` now.
pub(super) fn placed(piece: Piece, bounds: TileRect, how: Arrangement) -> Piece {
    let (mut x, mut y) = (piece.at.x - bounds.min.x, piece.at.y - bounds.min.y);
    let (mut own, mut whole, mut facing) = (piece.size(), bounds.size(), piece.facing);
    if how.is_mirrored {
        x = whole.width - x - own.width;
        if matches!(facing, Facing::West | Facing::East) {
            facing = facing.turned().turned();
        }
    }
    for _ in 0..how.turns {
        (x, y) = (whole.height - y - own.height, x);
        [own, whole] = [own, whole].map(|size| Size::new(size.height, size.width));
        facing = facing.turned();
    }
    Piece::new(piece.kind, how.to.shifted(x, y), facing).dyed(piece.colour)
}
