//! Whether there is room for something on a tile.

use std::collections::HashSet;

use crate::{
    grid::{Flags, Tile, TileRect},
    limits,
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
        // Stock is its mode's to clear away.
        match lying.find(|&&item| {
            resting.binary_search(&item).is_err() && !self.item(item).design.kind.stock
        }) {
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
        self.check_space_without(piece, &HashSet::new())
    }

    /// The same, supposing that the `lifted` pieces have gone.
    pub(super) fn check_space_without(
        self,
        piece: Piece,
        lifted: &HashSet<Piece>,
    ) -> Result<(), Reason> {
        let layer = Layer::of(piece);
        piece.tiles().try_for_each(|tile| {
            if self.grid().flags(tile).stairs().is_some() {
                return Err(Reason::OnTheStairs);
            }
            self.resource::<Rules>().space.iter().try_for_each(|rule| rule(self, piece, tile))?;
            match self.piece_in(tile, layer) {
                Some(other) if lifted.contains(&other) => Ok(()),
                _ => self.check_free(tile, layer),
            }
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

    /// The grid counts everything off the map as wall, but this does not.
    pub fn is_wall(self, tile: Tile) -> bool {
        self.grid().contains(tile) && self.grid().flags(tile).contains(Flags::WALL)
    }

    pub fn is_doorway(self, tile: Tile) -> bool {
        self.piece_in(tile, Layer::Flat).is_some_and(|piece| piece.kind.doorway)
    }

    /// Whether one edit may cover it.
    pub fn check_area(self, area: TileRect) -> Result<(), Reason> {
        if !area.corners().into_iter().all(|corner| self.grid().contains(corner)) {
            Err(Reason::OffTheMap)
        } else if area.size().area() > limits::EDITED_TILES {
            Err(Reason::TooManyTiles)
        } else {
            Ok(())
        }
    }

    /// For so many `more` pieces that are not bookcases.
    pub(super) fn check_furniture_limit(self, more: usize) -> Result<(), Reason> {
        let fits = self.furniture().len() + more <= limits::FURNITURE;
        fits.then_some(()).ok_or(Reason::TooMuchFurniture)
    }

    /// Whether there is floor, whatever stands on it.
    pub fn check_floor(self, tile: Tile) -> Result<(), Reason> {
        match self.check_walkable(tile) {
            Err(Reason::InTheWay(_)) => Ok(()),
            checked => checked,
        }
    }
}
