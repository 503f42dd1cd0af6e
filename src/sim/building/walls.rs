//! Raising walls and knocking them down.

use crate::{
    grid::{Tile, TileRect},
    sim::{
        commands::{Edit, Thing},
        world::{Piece, Reason, SimView, Surface},
    },
};

impl SimView<'_> {
    /// Walls, doorways and solid furniture that are there already become part of it. Anything else
    /// refuses the whole, since a room with a hole in it is not what was asked for.
    pub(super) fn raise_walls(self, area: TileRect) -> Result<Vec<Edit>, Reason> {
        self.check_area(area)?;
        let mut edits = Vec::new();
        for tile in
            area.outline().filter(|&tile| self.grid().is_walkable(tile) && !self.is_doorway(tile))
        {
            edits.extend(self.raise_wall(tile)?);
        }
        if edits.is_empty() { Err(Reason::WalledAlready) } else { Ok(edits) }
    }

    /// No file can hold a surface under a wall, so it is taken up first.
    pub(super) fn raise_wall(self, tile: Tile) -> Result<Vec<Edit>, Reason> {
        let footprint = Piece::bookcase(tile);
        self.check_space_for(footprint)?;
        self.check_nobody_under(footprint, &[])?;
        self.check_bare(tile)?;
        let surface = Surface::of(self.grid().flags(tile));
        Ok(vec![Edit::Remove(Thing::Surface(surface, tile)), Edit::Add(Thing::Wall(tile))])
    }

    pub(super) fn knock_down(self, area: TileRect) -> Result<Vec<Edit>, Reason> {
        self.check_area(area)?;
        let walls = area.tiles().filter(|&tile| self.is_wall(tile));
        let (outside, inside): (Vec<_>, Vec<_>) =
            walls.partition(|&tile| self.grid().size().is_on_border(tile));
        match (&inside[..], &outside[..]) {
            ([], []) => Err(Reason::NoWall),
            ([], _) => Err(Reason::OutsideWall),
            _ => Ok(inside.into_iter().map(|tile| Edit::Remove(Thing::Wall(tile))).collect()),
        }
    }
}
