//! What a villain may do: place and lift bookcases, within a budget, on unmarked floor.

use super::{
    markings::{Markings, bookcases_left},
    mode::MODE,
};
use crate::{
    grid::Tile,
    sim::{Build, Command, Piece, Reason, SimBuilder, SimPlugin, SimView},
};

pub const PLUGIN: SimPlugin = SimPlugin(plugin);

#[derive(Debug, thiserror::Error)]
pub enum Refusal {
    #[error("A villain may only place and lift bookcases")]
    BookcasesOnly,
    #[error("No bookcases are left. Lift one first")]
    OutOfBookcases,
    #[error("Nothing can stand on a marked tile")]
    Marked,
    #[error("Markers are numbered from 1")]
    NumberedFromOne,
}

impl From<Refusal> for Reason {
    fn from(refusal: Refusal) -> Self {
        Self::Other(refusal.to_string())
    }
}

fn plugin(sim: &mut SimBuilder) {
    if sim.view().info().kind() == MODE {
        sim.rules().space.push(keep_markers_clear);
    }
    if sim.view().info().mode == MODE {
        sim.rules().commands.push(check_command);
    }
}

fn keep_markers_clear(sim: SimView, piece: Piece, tile: Tile) -> Result<(), Reason> {
    match Markings::of(sim).at(tile) {
        Some(_) if !piece.kind.walkable => Err(Refusal::Marked.into()),
        _ => Ok(()),
    }
}

/// Whether a bookcase would seal the way is for the board to judge.
fn check_command(sim: SimView, command: &Command) -> Result<(), Reason> {
    match *command {
        Command::Undo | Command::Redo => Ok(()),
        Command::Build { build: Build::Place(piece), .. } if piece.is_bookcase() => {
            // What is wrong with the tile comes first, since lifting one would not mend that.
            sim.check_space_for(piece)?;
            (bookcases_left(sim) > 0).then_some(()).ok_or_else(|| Refusal::OutOfBookcases.into())
        }
        Command::Build { build: Build::Remove(tile), .. } => {
            let is_bookcase = sim.top_piece(tile).is_some_and(Piece::is_bookcase);
            is_bookcase.then_some(()).ok_or(Reason::NoBookcase)
        }
        _ => Err(Refusal::BookcasesOnly.into()),
    }
}
