//! Labelling bookcases, as an edit that can be undone.

use std::fmt;

use bevy::ecs::prelude::*;

use super::{content::labels::Label, refusal::Refusal, state::library::Library};
use crate::{
    grid::{Flags, Tile, TileRect},
    sim::{Edit, ModeEdit, Reason, SimView, Thing},
};

/// Of every bookcase in the box. In the undo history each box is one tile, and has a label.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Labelling(pub Option<Label>, pub TileRect);

fn label_on(tile: Tile, label: Label) -> Thing {
    Thing::of_mode(Labelling(Some(label), tile.into()))
}

fn take_off(library: &Library, tile: Tile) -> Option<Edit> {
    Some(Edit::Remove(label_on(tile, *library.collection.labels.get(&tile)?)))
}

/// So that undoing a sale brings the label back too.
pub fn labels_sold(sim: SimView, edits: &[Edit]) -> Vec<Edit> {
    let sold = |edit: &Edit| match edit {
        Edit::Remove(Thing::Piece(piece, _)) if piece.is_bookcase() => {
            take_off(Library::of(sim)?, piece.at)
        }
        _ => None,
    };
    edits.iter().filter_map(sold).collect()
}

impl ModeEdit for Labelling {
    fn tile(&self) -> Tile {
        self.1.tiles().next().unwrap_or_default()
    }

    fn approve(&self, sim: SimView) -> Result<Vec<Edit>, Reason> {
        let (library, Self(label, area)) = (Library::of(sim).ok_or(Refusal::LibraryOnly)?, *self);
        sim.check_area(area)?;
        let mut shelves =
            area.tiles().filter(|&it| sim.grid().flags(it).contains(Flags::BOOKCASE)).peekable();
        shelves.peek().ok_or(Refusal::NoBookcase)?;
        let changed = shelves.filter(|it| library.collection.labels.get(it) != label.as_ref());
        let edits = Vec::from_iter(changed.flat_map(|tile| {
            take_off(library, tile).into_iter().chain(label.map(|it| Edit::Add(label_on(tile, it))))
        }));
        edits.first().ok_or(Refusal::LabelledAlready)?;
        Ok(edits)
    }

    fn set(&self, world: &mut World, is_there: bool) {
        if let Some(mut library) = world.get_resource_mut::<Library>() {
            match self.0.filter(|_| is_there) {
                Some(label) => library.collection.labels.insert(self.tile(), label),
                None => library.collection.labels.remove(&self.tile()),
            };
        }
    }
}

impl fmt::Display for Labelling {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0 {
            Some(label) => write!(f, "label {label} {}", self.1),
            None => write!(f, "label none {}", self.1),
        }
    }
}
