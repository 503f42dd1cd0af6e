//! Changing how the floor looks.

use std::collections::BTreeSet;

use crate::{
    catalogue::Flooring,
    grid::{Flags, Tile, TileRect},
    limits,
    sim::{
        commands::{Edit, Thing},
        world::{FlooredArea, Reason, SimView, Surface},
    },
};

impl SimView<'_> {
    pub(super) fn lay_flooring(self, kind: Flooring, area: TileRect) -> Result<Vec<Edit>, Reason> {
        self.check_area(area)?;
        if area.tiles().all(|tile| self.is_wall(tile)) {
            return Err(Reason::WallInTheWay);
        }
        self.cover(kind, &area.tiles().collect())
    }

    pub(super) fn flood_flooring(self, kind: Flooring, from: Tile) -> Result<Vec<Edit>, Reason> {
        self.check_floor(from)?;
        let look = |tile| (!self.is_polished(tile)).then(|| self.info().flooring_at(tile));
        let old = look(from);
        self.cover(kind, &self.floor_around(from, |tile| look(tile) == old)?)
    }

    /// As far as it runs between walls and doorways, whatever stands on it.
    pub(super) fn floor_around(
        self,
        from: Tile,
        is_alike: impl Fn(Tile) -> bool,
    ) -> Result<BTreeSet<Tile>, Reason> {
        let (mut tiles, mut frontier) = (BTreeSet::from([from]), vec![from]);
        while let Some(tile) = frontier.pop() {
            // A doorway is taken in too, but the next room is not.
            let onward = tile.beside().filter(|_| !self.divides_rooms(tile));
            let alike = onward.filter(|&next| self.check_floor(next).is_ok() && is_alike(next));
            frontier.extend(alike.filter(|&next| tiles.insert(next)));
            if tiles.len() > limits::EDITED_TILES {
                return Err(Reason::TooManyTiles);
            }
        }
        Ok(tiles)
    }

    /// Polish would hide the new flooring, so it is taken up. So is any patch that is covered whole.
    fn cover(self, kind: Flooring, tiles: &BTreeSet<Tile>) -> Result<Vec<Edit>, Reason> {
        let looks_so = |tile| !self.is_polished(tile) && self.info().flooring_at(tile) == kind;
        if tiles.iter().all(|&tile| self.is_wall(tile) || looks_so(tile)) {
            return Err(Reason::AlreadyLaid);
        }
        let old = &self.info().floorings;
        let is_covered = |area: &FlooredArea| area.rect().tiles().all(|tile| tiles.contains(&tile));
        let covered = old.iter().enumerate().rev().filter(|(_, area)| is_covered(area));
        let mut edits: Vec<_> =
            covered.map(|(place, &area)| Edit::Remove(Thing::Flooring(place, area))).collect();
        for (place, rect) in (old.len() - edits.len()..).zip(rectangles(tiles.clone())) {
            if place >= limits::FLOORINGS {
                return Err(Reason::TooManyFloorings);
            }
            let [from, to] = rect.corners();
            edits.push(Edit::Add(Thing::Flooring(place, FlooredArea { kind, from, to })));
        }
        let polished = tiles.iter().filter(|&&tile| self.is_polished(tile));
        edits.extend(polished.map(|&tile| Edit::Remove(Thing::Surface(Surface::Polished, tile))));
        Ok(edits)
    }

    fn is_polished(self, tile: Tile) -> bool {
        self.grid().flags(tile).contains(Flags::POLISHED)
    }
}

/// Each is as wide as it can be, and then as deep.
fn rectangles(mut tiles: BTreeSet<Tile>) -> impl Iterator<Item = TileRect> {
    std::iter::from_fn(move || {
        let first = *tiles.first()?;
        let has = |dx, dy| tiles.contains(&first.shifted(dx, dy));
        let across = (0..).take_while(|&dx| has(dx, 0)).last()?;
        let down = (0..).take_while(|&dy| (0..=across).all(|dx| has(dx, dy))).last()?;
        let rect = TileRect::between(first, first.shifted(across, down));
        rect.tiles().for_each(|tile| _ = tiles.remove(&tile));
        Some(rect)
    })
}
