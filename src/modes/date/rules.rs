//! What may be done to the room before a date, so that it has to be won by fetching and thought.

use std::collections::HashSet;

use super::terms::{Allowance, DateTerms};
use crate::sim::{Build, Command, Edit, History, Layer, Piece, Reason, SimPlugin, SimView, Thing};

pub const PLUGIN: SimPlugin = SimPlugin(|sim| sim.rules().commands.push(check_command));

#[derive(Debug, thiserror::Error)]
pub enum Refusal {
    #[error("On a date, that would be cheating")]
    NotOnADate,
    #[error("There is no spare {0} for this date")]
    NoneToPlace(String),
    #[error("That {0} has to stay for this date")]
    HasToStay(String),
    #[error("{0} comes in there")]
    GuestsDoor(String),
    #[error("{0} is here, so the room stays as it is")]
    GuestHasArrived(String),
}

impl From<Refusal> for Reason {
    fn from(refusal: Refusal) -> Self {
        Self::Other(refusal.to_string())
    }
}

/// How the furniture differs from the level's.
#[derive(Default)]
struct Changes {
    placed: HashSet<Piece>,
    removed: HashSet<Piece>,
}

impl Changes {
    fn of(history: &History) -> Self {
        let mut changes = Self::default();
        for edit in history.edits_in_force() {
            let (piece, reverses, adds_to) = match edit {
                Edit::Add(Thing::Piece(piece, _)) => {
                    (piece, &mut changes.removed, &mut changes.placed)
                }
                Edit::Remove(Thing::Piece(piece, _)) => {
                    (piece, &mut changes.placed, &mut changes.removed)
                }
                _ => continue,
            };
            if !reverses.remove(piece) {
                adds_to.insert(*piece);
            }
        }
        changes
    }

    fn left_of(&self, allowance: Allowance) -> Allowance {
        let less = |budget: u16, spent: &HashSet<Piece>| {
            let spent = spent.iter().filter(|piece| piece.kind == allowance.kind);
            spent.fold(budget, |left, _| left.saturating_sub(1))
        };
        Allowance {
            kind: allowance.kind,
            place: less(allowance.place, &self.placed),
            remove: less(allowance.remove, &self.removed),
        }
    }
}

/// What may still be placed and removed. Empty outside a date.
pub fn kit_left(sim: SimView) -> Vec<Allowance> {
    let Some(terms) = sim.mode_part::<DateTerms>() else {
        return Vec::new();
    };
    let changes = Changes::of(sim.resource());
    terms.kit.iter().map(|&allowance| changes.left_of(allowance)).collect()
}

pub fn has_guest_arrived(sim: SimView) -> bool {
    sim.mode_part::<DateTerms>().is_some_and(|terms| sim.knows_character(&terms.guest.name))
}

fn check_command(sim: SimView, command: &Command) -> Result<(), Reason> {
    let Some(terms) = sim.mode_part::<DateTerms>() else {
        return Ok(());
    };
    match command {
        Command::Order { .. } | Command::Anyone(_) | Command::Tidy | Command::Cancel { .. } => {
            Ok(())
        }
        _ if has_guest_arrived(sim) => {
            Err(Refusal::GuestHasArrived(terms.guest.name.clone()).into())
        }
        Command::Undo | Command::Redo => Ok(()),
        Command::Build { build, .. } => check_kit(sim, terms, build),
        _ => Err(Refusal::NotOnADate.into()),
    }
}

fn check_kit(sim: SimView, terms: &DateTerms, build: &Build) -> Result<(), Reason> {
    let changes = Changes::of(sim.resource());
    let left = |piece: Piece| {
        let allowance = terms.kit.iter().find(|allowance| allowance.kind == piece.kind);
        allowance.map(|&allowance| changes.left_of(allowance))
    };
    match *build {
        Build::Place(piece) if piece.covers(terms.door) && Layer::of(piece) == Layer::Standing => {
            Err(Refusal::GuestsDoor(terms.guest.name.clone()).into())
        }
        Build::Place(piece) => {
            let is_spare = left(piece).is_some_and(|left| left.place > 0);
            let may = is_spare || changes.removed.contains(&piece);
            may.then_some(()).ok_or_else(|| Refusal::NoneToPlace(piece.kind.name.clone()).into())
        }
        Build::Remove(tile) => sim.top_piece(tile).map_or(Ok(()), |piece| {
            let is_spare = left(piece).is_some_and(|left| left.remove > 0);
            let may = is_spare || changes.placed.contains(&piece);
            may.then_some(()).ok_or_else(|| Refusal::HasToStay(piece.kind.name.clone()).into())
        }),
        _ if *build == terms.entrance() => Ok(()),
        _ => Err(Refusal::NotOnADate.into()),
    }
}
