//! For each kind of furniture, a scent that leads to the nearest piece that nobody has claimed.

use bevy::ecs::prelude::*;
use fnv::FnvHashSet;

use super::claims::{Claim, Claims};
use crate::{
    catalogue::{Activity, FurnitureKind},
    grid::{Tile, TileRect},
    path::{BreadthFirst, MendedScent},
    sim::world::{CharacterId, Piece, Roster, SimView, Spot, TileMap},
};

/// A scent is mended if fewer than one in this many of its sources have changed.
const MENDED_SHARE: usize = 12;

/// They follow from the map and the claims, so they are never saved.
#[derive(Resource, Default)]
pub struct KindScents {
    kinds: Vec<KindScent>,
    scratch: BreadthFirst,
}

struct KindScent {
    kind: FurnitureKind,
    /// Nothing if it is to be spread afresh.
    scent: Option<MendedScent>,
    /// What has changed since it was last right. While every piece is taken, it is left as it is.
    spots: FnvHashSet<Spot>,
    tiles: FnvHashSet<Tile>,
}

impl SimView<'_> {
    /// A few people in a small house can each afford to look everywhere.
    pub fn chooses_by_scent(self) -> bool {
        self.resource::<Roster>().is_crowd() || self.grid().is_large()
    }

    /// The tile of the nearest piece of this kind that is free, and the steps to it.
    pub fn nearest_free(self, kind: FurnitureKind, from: Tile) -> Option<(Tile, u32)> {
        let kept = self.resource::<KindScents>().kinds.iter().find(|it| it.kind == kind);
        let scent = kept.filter(|_| self.free_spots(kind) > 0)?.scent.as_ref()?;
        let stand = scent.downhill(self.grid(), from).last()?;
        Some((self.free_spot_by(stand, kind)?, scent.steps(self.grid(), from)?))
    }

    fn free_spots(self, kind: FurnitureKind) -> usize {
        let each = if kind.is_for(Activity::Sit) { kind.size[0] * kind.size[1] } else { 1 };
        let all = self.resource::<TileMap>().count_of(kind) * each as usize;
        all.saturating_sub(self.resource::<Claims>().spots_taken(kind))
    }

    fn is_free(self, spot: Spot) -> bool {
        !self.resource::<Claims>().holds(Claim::Spot(spot))
    }

    fn free_spot_by(self, stand: Tile, kind: FurnitureKind) -> Option<Tile> {
        TileRect::from(stand).grown(1).tiles().find(|&tile| {
            !self.grid().is_walkable(tile)
                && self
                    .spot_at(tile)
                    .is_some_and(|spot| spot.piece.kind == kind && self.is_free(spot))
                && self.grid().tiles_reaching(tile).any(|from| from == stand)
        })
    }

    fn stands_for_free(self, kind: FurnitureKind) -> Vec<Tile> {
        let pieces: Vec<Piece> = match kind == FurnitureKind::bookcase() {
            true => self.grid().bookcases().map(Piece::bookcase).collect(),
            false => self.furniture().filter(|piece| piece.kind == kind).collect(),
        };
        let free =
            |piece: Piece| piece.tiles().filter(move |&tile| self.is_free(Spot::on(piece, tile)));
        pieces
            .into_iter()
            .flat_map(free)
            .flat_map(|tile| self.grid().tiles_reaching(tile))
            .collect()
    }
}

/// Brings the claims and the scents up to date, for everyone or after a choice of this one's.
pub fn prepare_choices(world: &mut World, only: Option<CharacterId>) {
    // Each is taken out, since it is made from a view of the rest.
    let mut claims = std::mem::take(&mut *world.resource_mut::<Claims>());
    match only.and_then(|who| SimView::of(world).resident(who)) {
        Some(resident) => claims.note(resident),
        None => claims.note_everyone(SimView::of(world)),
    }
    let spots = std::mem::take(&mut claims.changed);
    *world.resource_mut::<Claims>() = claims;

    let is_wanted = SimView::of(world).chooses_by_scent();
    let touched =
        std::mem::replace(&mut world.resource_mut::<TileMap>().touched, is_wanted.then(Vec::new));
    let mut scents = std::mem::take(&mut *world.resource_mut::<KindScents>());
    if is_wanted {
        scents.update(SimView::of(world), &spots, touched);
        *world.resource_mut::<KindScents>() = scents;
    }
}

impl KindScents {
    fn update(&mut self, sim: SimView, spots: &FnvHashSet<Spot>, touched: Option<Vec<Tile>>) {
        if touched.is_none() {
            let useful =
                FurnitureKind::all().filter(|kind| kind.meets().is_some() && !kind.walkable);
            let unspread = |kind| KindScent {
                kind,
                scent: None,
                spots: FnvHashSet::default(),
                tiles: FnvHashSet::default(),
            };
            self.kinds = useful.map(unspread).collect();
        } else if spots.is_empty() && touched.as_ref().is_some_and(Vec::is_empty) {
            return;
        }
        for kept in &mut self.kinds {
            kept.tiles.extend(touched.iter().flatten().filter(|_| kept.scent.is_some()));
            for &spot in
                spots.iter().filter(|spot| spot.piece.kind == kept.kind && kept.scent.is_some())
            {
                if !kept.spots.remove(&spot) {
                    kept.spots.insert(spot);
                }
            }
            kept.mend(sim, &mut self.scratch);
        }
    }
}

impl KindScent {
    fn mend(&mut self, sim: SimView, scratch: &mut BreadthFirst) {
        let free = sim.free_spots(self.kind);
        if free == 0 {
            return;
        }
        let (spots, tiles) = (std::mem::take(&mut self.spots), std::mem::take(&mut self.tiles));
        // Mending costs many times as much a tile as spreading, so it is for changes that are small.
        match self.scent.as_mut().filter(|_| spots.len() * MENDED_SHARE < free) {
            Some(scent) => {
                let areas = spots
                    .iter()
                    .map(|spot| spot.piece.rect())
                    .chain(tiles.into_iter().map(TileRect::from));
                let changed = areas.flat_map(|area| area.grown(1).tiles());
                scent.mend(sim.grid(), changed, |stand| {
                    sim.free_spot_by(stand, self.kind).is_some()
                });
            }
            None => {
                self.scent =
                    Some(MendedScent::spread(sim.grid(), sim.stands_for_free(self.kind), scratch))
            }
        }
    }
}
