//! What may be done to the room before a date, so that it has to be won by fetching and thought.

use std::collections::HashSet;

use serde::{Deserialize, Serialize};

use super::{
    Build, Character, Command, Layer, Mode, Piece, Reason, SimView,
    edit::{Edit, Thing},
    history::History,
};
use crate::{
    catalogue::{FurnitureKind, Look},
    grid::{Grid, Tile},
};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct DateTerms {
    pub guest: Look,
    /// Where she comes in.
    pub door: Tile,
    #[serde(default)]
    pub kit: Vec<Allowance>,
}

/// How much building one kind of furniture allows. Taking an edit back gives it back.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Allowance {
    pub kind: FurnitureKind,
    /// How many new pieces may stand at once.
    #[serde(default)]
    pub place: u16,
    /// How many of the room's own pieces may be missing at once.
    #[serde(default)]
    pub remove: u16,
}

impl DateTerms {
    pub fn check_fits(&self, mode: Mode, grid: &Grid) -> Result<(), String> {
        if mode != Mode::Date {
            Err("a date needs mode = \"date\"".into())
        } else if !grid.is_walkable(self.door) {
            Err(format!("the door at {} is not on open floor", self.door))
        } else {
            Ok(())
        }
    }

    /// The one way to add anybody during a date. It ends the building.
    pub fn entrance(&self) -> Build {
        Build::AddCharacter(
            Character { name: self.guest.name.clone(), look: self.guest },
            self.door,
        )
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

impl SimView<'_> {
    /// What may still be placed and removed. Empty outside a date.
    pub fn kit_left(self) -> Vec<Allowance> {
        let Some(terms) = &self.info().date else {
            return Vec::new();
        };
        let changes = Changes::of(self.resource());
        terms.kit.iter().map(|&allowance| changes.left_of(allowance)).collect()
    }

    pub fn has_guest_arrived(self) -> bool {
        self.info().date.as_ref().is_some_and(|terms| self.knows_character(&terms.guest.name))
    }

    pub(super) fn check_date_terms(self, command: &Command) -> Result<(), Reason> {
        let Some(terms) = &self.info().date else {
            return Ok(());
        };
        match command {
            Command::Order { .. } | Command::Anyone(_) | Command::Tidy | Command::Cancel { .. } => {
                Ok(())
            }
            _ if self.has_guest_arrived() => Err(Reason::GuestHasArrived(terms.guest.name.clone())),
            Command::Undo | Command::Redo => Ok(()),
            Command::Build { build, .. } => self.check_kit(terms, build),
            _ => Err(Reason::NotOnADate),
        }
    }

    fn check_kit(self, terms: &DateTerms, build: &Build) -> Result<(), Reason> {
        let changes = Changes::of(self.resource());
        let left = |piece: Piece| {
            let allowance = terms.kit.iter().find(|allowance| allowance.kind == piece.kind);
            allowance.map(|&allowance| changes.left_of(allowance))
        };
        match *build {
            Build::Place(piece)
                if piece.covers(terms.door) && Layer::of(piece) == Layer::Standing =>
            {
                Err(Reason::GuestsDoor(terms.guest.name.clone()))
            }
            Build::Place(piece) => {
                let is_spare = left(piece).is_some_and(|left| left.place > 0);
                let may = is_spare || changes.removed.contains(&piece);
                may.then_some(()).ok_or_else(|| Reason::NoneToPlace(piece.kind.name.clone()))
            }
            Build::Remove(tile) => self.top_piece(tile).map_or(Ok(()), |piece| {
                let is_spare = left(piece).is_some_and(|left| left.remove > 0);
                let may = is_spare || changes.placed.contains(&piece);
                may.then_some(()).ok_or_else(|| Reason::HasToStay(piece.kind.name.clone()))
            }),
            _ if *build == terms.entrance() => Ok(()),
            _ => Err(Reason::NotOnADate),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        formats::{Source, level},
        sim::{Simulation, tests::submit},
    };

    const ROOM: &str = r#"mode = "date"
        date = { guest = "nkechi", door = [0, 0], kit = [{ kind = "bookcase", place = 1, remove = 1 }] }
        map = "....BB.."
        furniture = [{ kind = "lamp", at = [6, 0] }]
        characters = [{ name = "Hero", at = [1, 0] }]
        items = [{ kind = "cake", at = [7, 0] }]"#;

    fn date() -> Simulation {
        Simulation::new(level::read(&Source::new("test", ROOM)).unwrap())
    }

    #[test]
    fn short_cuts_are_refused() {
        for line in [
            "add-item tea tea 2,0",
            "move-item cake 2,0",
            "remove-item cake",
            "move-character Hero 7,0",
            "add-character Bo 2,0",
            "add-character Nkechi 2,0",
            "remove-character Hero",
            "free-will on",
            "sandbox on",
            "moves 4",
        ] {
            assert_eq!(submit(&mut date(), line), Err(Reason::NotOnADate), "{line}");
        }
    }

    #[test]
    fn the_kit_runs_out_across_a_save_and_is_given_back() {
        let mut date = date();
        let bookcase = || "bookcase".to_owned();
        for (line, outcome) in [
            ("place lamp 2,0", Err(Reason::NoneToPlace("lamp".into()))),
            ("remove 6,0", Err(Reason::HasToStay("lamp".into()))),
            ("place bookcase 0,0", Err(Reason::GuestsDoor("Nkechi".into()))),
            ("place bookcase 2,0", Ok(())),
            ("place bookcase 3,0", Err(Reason::NoneToPlace(bookcase()))),
            ("remove 4,0", Ok(())),
            ("remove 5,0", Err(Reason::HasToStay(bookcase()))),
            ("place bookcase 4,0", Ok(())),
            ("remove 5,0", Ok(())),
            ("remove 2,0", Ok(())),
            ("place bookcase 3,0", Ok(())),
            ("undo", Ok(())),
            ("place bookcase 2,0", Ok(())),
            ("add-character Nkechi 0,0", Ok(())),
            ("undo", Err(Reason::GuestHasArrived("Nkechi".into()))),
        ] {
            assert_eq!(submit(&mut date, line), outcome, "{line}");
            date = date.view().saved_game().restore().unwrap();
        }
        assert!(date.view().kit_left().iter().all(|left| left.place + left.remove == 0));
    }

    #[test]
    fn the_terms_are_written_with_the_level_and_checked_on_reading() {
        let level = date().view().as_level();
        assert_eq!(level::read(&Source::new("test", &level::write(&level))), Ok(level));
        let walled_up = Source::new("test", &ROOM.replace("[0, 0]", "[4, 0]"));
        assert_eq!(level::read(&walled_up).unwrap_err().line, Some(2));
    }
}
