//! Whether there is room for something on a tile.

use crate::{
    grid::{Flags, Tile},
    sim::{
        commands::Rules,
        world::{ItemId, Layer, Piece, Reason, SimView},
    },
};

impl SimView<'_> {
    /// The part of the check that people and items can change. `resting` may stay: they go on top.
    pub fn check_nobody_under(self, piece: Piece, resting: &[ItemId]) -> Result<(), Reason> {
        for resident in self.residents_near(piece) {
            let name = || resident.name().to_owned();
            match resident.walker().step {
                None if piece.covers(resident.tile) => return Err(Reason::StandingThere(name())),
                Some(step)
                    if step.needs(resident.tile, self.grid()).any(|tile| piece.covers(tile)) =>
                {
                    return Err(Reason::WalkingThere(name()));
                }
                _ => {}
            }
        }
        let mut lying = piece.tiles().flat_map(|tile| self.items_on(tile));
        match lying.find(|item| resting.binary_search(item).is_err()) {
            Some(&item) => Err(Reason::InTheWay(self.item(item).name.clone())),
            None => Ok(()),
        }
    }

    pub fn check_walkable(self, tile: Tile) -> Result<(), Reason> {
        self.check_free(tile, Layer::Standing)
    }

    pub fn check_item_may_lie(self, tile: Tile) -> Result<(), Reason> {
        match self.piece_in(tile, Layer::Standing) {
            Some(piece) if piece.kind.surface => Ok(()),
            Some(piece) => Err(Reason::NoSurface(piece.kind.name.clone())),
            None => self.check_walkable(tile),
        }
    }

    /// The part of the check that only other furniture can change.
    pub fn check_space_for(self, piece: Piece) -> Result<(), Reason> {
        piece.tiles().try_for_each(|tile| {
            if self.grid().flags(tile).stairs().is_some() {
                return Err(Reason::OnTheStairs);
            }
            self.resource::<Rules>().space.iter().try_for_each(|rule| rule(self, piece, tile))?;
            self.check_free(tile, Layer::of(piece))
        })
    }

    fn check_free(self, tile: Tile, layer: Layer) -> Result<(), Reason> {
        if !self.grid().contains(tile) {
            Err(Reason::OffTheMap)
        } else if self.grid().flags(tile).contains(Flags::WALL) {
            Err(Reason::WallInTheWay)
        } else if let Some(piece) = self.piece_in(tile, layer) {
            Err(Reason::InTheWay(piece.kind.name.clone()))
        } else {
            Ok(())
        }
    }

    /// Whether there is floor, whatever stands on it.
    pub fn check_floor(self, tile: Tile) -> Result<(), Reason> {
        match self.check_walkable(tile) {
            Err(Reason::InTheWay(_)) => Ok(()),
            checked => checked,
        }
    }
}
