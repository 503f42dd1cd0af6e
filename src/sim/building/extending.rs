//! Making the house larger: wings, upper floors and the stairs to them.

use crate::{
    grid::{Direction, Extent, Tile},
    limits,
    sim::{
        commands::{Edit, Side, Thing},
        world::{Piece, Reason, SimView, Surface},
    },
};

impl Side {
    pub fn extended(self, mut extent: Extent, tiles: u16) -> Extent {
        let side = match self {
            Self::East => &mut extent.size.width,
            Self::South => &mut extent.size.height,
        };
        *side = side.saturating_add(tiles.into());
        extent
    }
}

impl SimView<'_> {
    /// The old outside wall stays, for the player to put a door in or to knock down.
    pub(super) fn extend(self, side: Side, tiles: u16) -> Result<Vec<Edit>, Reason> {
        if tiles < 2 {
            return Err(Reason::Unsuitable(
                "a wing needs 2 tiles, one of them for its wall".into(),
            ));
        }
        Ok(vec![self.grow_to(side.extended(self.grid().extent(), tiles))?])
    }

    fn grow_to(self, to: Extent) -> Result<Edit, Reason> {
        let from = self.grid().extent();
        limits::extent(to).map_err(Reason::TooMuchHouse)?;
        let fits = to.area() - from.area() <= limits::EDITED_TILES;
        fits.then_some(Edit::Resize { from, to }).ok_or(Reason::TooManyTiles)
    }

    pub(super) fn build_stairs(self, foot: Tile) -> Result<Vec<Edit>, Reason> {
        let (head, extent) = (foot.towards(Direction::Up), self.grid().extent());
        let mut edits = vec![self.clear_for_stairs(foot)?];
        if extent.contains(head) {
            edits.push(
                self.clear_for_stairs(head)
                    .map_err(|it| Reason::NoLanding(it.to_string().to_lowercase()))?,
            );
        } else if extent.size.is_on_border(foot) {
            return Err(Reason::OutsideWall);
        } else {
            edits.push(self.grow_to(Extent { floors: extent.floors + 1, ..extent })?);
        }
        edits.push(Edit::Add(Thing::Stairs(foot)));
        Ok(edits)
    }

    /// No file can hold a surface under stairs, so it is taken up.
    fn clear_for_stairs(self, tile: Tile) -> Result<Edit, Reason> {
        self.check_bare(tile)?;
        Ok(Edit::Remove(Thing::Surface(Surface::of(self.grid().flags(tile)), tile)))
    }

    /// Whether it is floor with no furniture on it at all.
    pub fn check_bare(self, tile: Tile) -> Result<(), Reason> {
        self.check_space_for(Piece::bookcase(tile))?;
        self.top_piece(tile).map_or(Ok(()), |rug| Err(Reason::InTheWay(rug.kind.name.clone())))
    }

    pub(super) fn remove_stairs(self, end: Tile) -> Result<Vec<Edit>, Reason> {
        let way = self.grid().flags(end).stairs().ok_or(Reason::NoStairs)?;
        let foot = if way == Direction::Up { end } else { end.towards(way) };
        Ok(vec![Edit::Remove(Thing::Stairs(foot))])
    }

    /// Whether the house could shrink to this without leaving anyone or anything outside.
    pub(super) fn check_all_within(self, extent: Extent) -> Result<(), Reason> {
        let mut residents = self.residents();
        if let Some(outside) =
            residents.find(|it| !extent.contains(it.tile) || !extent.contains(it.next_tile()))
        {
            return Err(Reason::StandingThere(outside.name().into()));
        }
        match self.piles().find(|&(tile, _)| !extent.contains(tile)) {
            Some((_, &[item, ..])) => Err(Reason::InTheWay(self.item(item).name.clone())),
            _ => Ok(()),
        }
    }
}
