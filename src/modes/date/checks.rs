//! The small vocabulary that every wish is written in.

use serde::Deserialize;

use super::{
    seating::Seating,
    sight::{can_see, faces},
    terms::DateTerms,
};
use crate::{
    catalogue::{FurnitureKind, ItemKind},
    grid::{Flags, Tile},
    sim::{ItemId, Piece, Place, SimView},
};

#[derive(Deserialize)]
#[serde(tag = "is", rename_all = "kebab-case", deny_unknown_fields)]
pub enum Check {
    /// At least `count` of them. With `within` left at 0, they are on it.
    Near {
        what: Subject,
        of: Subject,
        #[serde(default)]
        within: u32,
        #[serde(default = "one")]
        count: usize,
    },
    /// None of them is within that many tiles, or still being carried.
    Away {
        what: Subject,
        of: Subject,
        beyond: u32,
    },
    Hidden {
        what: Subject,
        from: Subject,
    },
    /// Both seats are turned to it.
    Faced {
        what: Subject,
    },
    /// By the hero.
    Held {
        what: Subject,
    },
    /// Her steps from the door to her seat.
    Walk {
        least: Option<usize>,
        most: Option<usize>,
    },
}

/// Some things in the room.
#[derive(Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Subject {
    Seats,
    Door,
    Walk,
    Clutter,
    Polished,
    /// Everyone who is helping: all but the hero and the guest.
    Helpers,
    Piece(FurnitureKind),
    Item(ItemKind),
    /// The items whose names begin so.
    Named(String),
}

fn one() -> usize {
    1
}

impl Check {
    pub fn holds(&self, sim: SimView, seating: &Seating) -> bool {
        let grid = sim.grid();
        let tiles = |subject: &Subject| subject.things(sim, seating).concat();
        // Without the first test, a room with no seats would have nothing wrong near them.
        let none = |what: &Subject, of: &Subject, offends: &dyn Fn(Tile, Tile) -> bool| {
            let (things, places) = (tiles(what), tiles(of));
            !places.is_empty()
                && what.items(sim).all(|item| !matches!(sim.place(item), Place::HeldBy(_)))
                && things.iter().all(|&thing| !places.iter().any(|&place| offends(thing, place)))
        };
        match self {
            Self::Near { what, of, within, count } => {
                let places = tiles(of);
                let is_near =
                    |&tile: &Tile| places.iter().any(|&place| tile.apart(place) <= *within);
                let things = what.things(sim, seating);
                things.iter().filter(|thing| thing.iter().any(is_near)).count() >= *count
            }
            Self::Away { what, of, beyond } => none(what, of, &|a, b| a.apart(b) <= *beyond),
            Self::Hidden { what, from } => none(what, from, &|a, b| can_see(grid, a, b)),
            Self::Faced { what } => {
                let sights = tiles(what);
                !seating.seats.is_empty()
                    && seating
                        .seats
                        .iter()
                        .all(|&seat| sights.iter().any(|&tile| faces(grid, seat, tile)))
            }
            Self::Held { what } => sim
                .residents()
                .next()
                .is_some_and(|hero| what.items(sim).any(|item| hero.carrying().contains(&item))),
            Self::Walk { least, most } => seating.walk.as_ref().is_some_and(|walk| {
                (least.unwrap_or(0)..=most.unwrap_or(usize::MAX)).contains(&walk.steps())
            }),
        }
    }
}

impl Subject {
    /// The tiles of each. An item counts only once it has been put down.
    fn things(&self, sim: SimView, seating: &Seating) -> Vec<Vec<Tile>> {
        let (grid, terms) = (sim.grid(), sim.mode_part::<DateTerms>());
        let flagged =
            |flag| grid.size().tiles().filter(|&tile| grid.flags(tile).contains(flag)).collect();
        let singles: Vec<Tile> = match self {
            Self::Seats => seating.seats.iter().map(|seat| seat.tile).collect(),
            Self::Door => terms.map(|terms| terms.door).into_iter().collect(),
            Self::Walk => seating.walk.iter().flat_map(|walk| walk.tiles()).copied().collect(),
            Self::Clutter => flagged(Flags::CLUTTER),
            Self::Polished => flagged(Flags::POLISHED),
            Self::Helpers => {
                let others = sim.residents().skip(1);
                let guest = terms.map(|terms| terms.guest);
                others
                    .filter(|who| Some(who.character().look) != guest)
                    .map(|who| who.tile)
                    .collect()
            }
            Self::Piece(kind) if *kind == FurnitureKind::bookcase() => flagged(Flags::BOOKCASE),
            Self::Piece(kind) => {
                let pieces = sim.furniture().filter(|piece| piece.kind == *kind);
                return pieces.map(Piece::tiles).map(Iterator::collect).collect();
            }
            Self::Item(_) | Self::Named(_) => {
                let lying = self.items(sim).filter(|&item| matches!(sim.place(item), Place::On(_)));
                lying.filter_map(|item| sim.item_tile(item)).collect()
            }
        };
        singles.into_iter().map(|tile| vec![tile]).collect()
    }

    fn items(&self, sim: SimView) -> impl Iterator<Item = ItemId> {
        sim.items().filter(move |&item| match self {
            Self::Item(kind) => sim.item(item).design.kind == *kind,
            Self::Named(name) => sim.item(item).name.starts_with(name),
            _ => false,
        })
    }
}
