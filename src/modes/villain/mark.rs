//! The edit that lays a marker.

use std::fmt;

use bevy::ecs::prelude::*;

use super::{marker::Marker, markings::Markings, rules::Refusal};
use crate::{
    formats::order_lines::OrderLines,
    grid::Tile,
    sim::{Build, Edit, ModeEdit, Reason, SimView, Thing},
};

pub const ORDER_LINES: OrderLines = OrderLines(|verb, words| match verb {
    "mark" => {
        Ok(Some(Build::from(PlaceMarker(words.next("a marker")?.parse()?, words.tile()?)).into()))
    }
    _ => Ok(None),
});

/// It takes the place of any other marker.
#[derive(Clone, Copy, Debug)]
pub struct PlaceMarker(pub Marker, pub Tile);

impl PlaceMarker {
    pub fn check_fits(self, sim: SimView) -> Result<(), Reason> {
        self.0.is_well_numbered().then_some(()).ok_or(Refusal::NumberedFromOne)?;
        sim.check_walkable(self.1)
    }

    /// The marker on a tile, as something that an edit can remove.
    pub fn thing_at(sim: SimView, tile: Tile) -> Option<Thing> {
        Some(Thing::of_mode(Self(Markings::of(sim).at(tile)?, tile)))
    }
}

impl ModeEdit for PlaceMarker {
    fn tile(&self) -> Tile {
        self.1
    }

    fn approve(&self, sim: SimView) -> Result<Vec<Edit>, Reason> {
        self.check_fits(sim)?;
        if Markings::of(sim).at(self.1) == Some(self.0) {
            return Err(Reason::AlreadyLaid);
        }
        let erased = Self::thing_at(sim, self.1).map(Edit::Remove);
        Ok(erased.into_iter().chain([Edit::Add(Thing::of_mode(*self))]).collect())
    }

    fn set(&self, world: &mut World, is_there: bool) {
        Markings::edit(world, |markings| match is_there {
            true => _ = markings.markers.insert(self.1, self.0),
            false => _ = markings.markers.remove(&self.1),
        });
    }
}

impl fmt::Display for PlaceMarker {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "mark {} {}", self.0, self.1)
    }
}
