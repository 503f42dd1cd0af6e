//! The keys of a level file that only a Villain level has.

use std::collections::{BTreeMap, HashMap};

use toml::Spanned;

use super::read::{LevelFile, Reader};
use crate::{
    bad_input::BadInput,
    grid::{Moves, Tile},
    sim::{Build, Furnisher, Level, Marker, Mode},
};

/// The tiles of each marker, under its name.
pub type MarkerLists = BTreeMap<Spanned<String>, Vec<Spanned<Tile>>>;

impl Reader<'_> {
    pub fn mark(self, furnisher: &mut Furnisher, lists: &MarkerLists) -> Result<(), BadInput> {
        let mut marked = HashMap::new();
        for (name, tiles) in lists {
            let marker: Marker = self.checked(name, |name| name.parse())?;
            for at in tiles {
                let tile = *at.get_ref();
                if let Some(other) = marked.insert(tile, marker) {
                    return Err(self.fault(at, format!("{tile} is marked as {other} already")));
                }
                furnisher
                    .admit(&Build::Mark(marker, tile))
                    .map_err(|reason| self.misfit(&marker.to_string(), None, at, &reason))?;
            }
        }
        Ok(())
    }

    pub fn villain_terms(self, file: &LevelFile, level: &mut Level) -> Result<(), BadInput> {
        let Some(mode) = file.mode.as_ref().filter(|_| level.info.kind() == Mode::Villain) else {
            self.forbid(file.budget.as_ref(), r#"a budget needs mode = "villain""#)?;
            return self.forbid(file.markers.keys().next(), r#"markers need mode = "villain""#);
        };
        self.forbid(file.upstairs.first(), "a Villain level has one floor")?;
        let characters = file.characters.iter().map(|row| &row.at);
        let mut clutter = characters.chain(file.items.iter().map(|row| &row.at));
        self.forbid(clutter.next(), "a Villain level has markers, and no characters or items")?;
        let diagonal = file.moves.as_ref().filter(|_| level.grid.adjacency.moves != Moves::Four);
        self.forbid(diagonal, "a Villain level has no diagonal steps")?;
        level.grid.adjacency.moves = Moves::Four;

        let missing = || self.fault(mode, "a Villain level needs a budget, such as budget = 7");
        let standing = level.grid.bookcases().count();
        level.budget = self.checked(file.budget.as_ref().ok_or_else(missing)?, |&budget| {
            level.info.check_budget(budget, standing).map(|()| budget)
        })?;
        let is_unplayable = level.info.mode == Mode::Villain && !level.has_start_and_finish();
        self.forbid(is_unplayable.then_some(mode), "the [markers] need a start and a finish")
    }

    fn forbid<T>(self, value: Option<&Spanned<T>>, cause: &str) -> Result<(), BadInput> {
        value.map_or(Ok(()), |value| Err(self.fault(value, cause)))
    }
}
