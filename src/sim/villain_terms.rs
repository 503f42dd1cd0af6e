//! What a villain may do: place and lift bookcases, within a budget, on unmarked floor.

use std::collections::BTreeMap;

use bevy::ecs::prelude::*;
use serde::{Deserialize, Serialize};

use super::{Build, Command, LevelInfo, Marker, Mode, Piece, Reason, SimView, tile_map::TileMap};
use crate::{grid::Tile, limits};

/// Empty but in a Villain level or the draft of one.
#[derive(Resource, Clone, Default, Serialize, Deserialize)]
pub struct Markings {
    #[serde(with = "super::pairs")]
    pub markers: BTreeMap<Tile, Marker>,
    pub budget: usize,
}

impl Markings {
    pub fn is_empty(&self) -> bool {
        self.markers.is_empty() && self.budget == 0
    }
}

impl LevelInfo {
    /// The bookcases that stand in a draft are rock to be, and cost nothing.
    pub fn check_budget(&self, budget: usize, standing: usize) -> Result<(), String> {
        if budget > limits::BUDGET {
            Err(format!("the budget is {budget}, and the limit is {}", limits::BUDGET))
        } else if self.mode == Mode::Villain && standing > budget {
            Err(format!("the budget is {budget}, and the map's bookcases come to {standing}"))
        } else {
            Ok(())
        }
    }
}

impl SimView<'_> {
    pub fn marker(self, tile: Tile) -> Option<Marker> {
        self.resource::<Markings>().markers.get(&tile).copied()
    }

    /// In reading order.
    pub fn markers(self) -> impl Iterator<Item = (Tile, Marker)> {
        self.resource::<Markings>().markers.iter().map(|(&tile, &marker)| (tile, marker))
    }

    pub fn budget(self) -> usize {
        self.resource::<Markings>().budget
    }

    pub fn bookcases_left(self) -> usize {
        self.budget().saturating_sub(self.resource::<TileMap>().bookcases)
    }

    /// Whether a bookcase would seal the way is for the puzzle to judge.
    pub(super) fn check_villain_terms(self, command: &Command) -> Result<(), Reason> {
        match *command {
            _ if self.info().mode != Mode::Villain => Ok(()),
            Command::Undo | Command::Redo => Ok(()),
            Command::Build { build: Build::Place(piece), .. } if piece.is_bookcase() => {
                // What is wrong with the tile comes first, since lifting one would not mend that.
                self.check_space_for(piece)?;
                (self.bookcases_left() > 0).then_some(()).ok_or(Reason::OutOfBookcases)
            }
            Command::Build { build: Build::Remove(tile), .. } => {
                let is_bookcase = self.top_piece(tile).is_some_and(Piece::is_bookcase);
                is_bookcase.then_some(()).ok_or(Reason::NoBookcase)
            }
            _ => Err(Reason::BookcasesOnly),
        }
    }
}
