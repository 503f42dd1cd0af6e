//! Which shelf each copy belongs on.

use super::shift::Shift;
use crate::{
    grid::{Flags, Tile},
    modes::library::{
        content::{
            fittings::{Purpose, has_purpose},
            labels::Label,
            titles::Title,
        },
        state::collection::SHELF_ROOM,
    },
    sim::{BEAT, ItemId, Place},
};

const SHELVES_READ_A_BEAT: u64 = 4;
/// No more copies are given new homes while this many wait to be moved.
const MOST_STRAYS: usize = 48;
/// How badly a shelf with no label suits any title.
const UNLABELLED: u8 = 2;

impl Shift<'_> {
    /// The lower the better.
    fn misfit(&self, title: &Title, shelf: Tile) -> u8 {
        match self.library.collection.labels.get(&shelf) {
            Some(Label::Front) if self.library.collection.is_popular(title) => 0,
            Some(&Label::Subject(subject)) if subject == title.subject => 1,
            None => UNLABELLED,
            Some(_) => UNLABELLED + 1,
        }
    }

    fn has_room(&self, shelf: Tile) -> bool {
        self.library.collection.homed_at(shelf) < SHELF_ROOM
            && self.sim().items_on(shelf).len() < SHELF_ROOM
    }

    fn is_case(&self, tile: Tile) -> bool {
        self.sim().top_piece(tile).is_some_and(|piece| has_purpose(piece.kind, Purpose::Case))
    }

    pub fn is_shelf(&self, tile: Tile) -> bool {
        self.plan.grid.flags(tile).contains(Flags::BOOKCASE) || self.is_case(tile)
    }

    /// Of those that suit it best, the nearest to a desk. A rare book would rather have a case.
    fn best_home(&self, title: &Title) -> Option<Tile> {
        let mut cases = self.plan.places_for(Purpose::Case).filter(|_| title.is_rare);
        let case = cases.find(|&case| self.library.collection.homed_at(case) == 0);
        let shelves = self.plan.shelves.iter().copied().filter(|&shelf| self.has_room(shelf));
        case.or_else(|| shelves.min_by_key(|&shelf| self.misfit(title, shelf)))
    }

    /// It is given a new one if its own has gone or is cut off.
    pub fn home_for(&mut self, copy: ItemId) -> Option<Tile> {
        let own = self.library.collection.copies.get(&copy)?.home;
        own.filter(|&home| self.plan.steps_from_door(home).is_some()).or_else(|| {
            let home = self.best_home(self.library.collection.title_of(copy)?)?;
            self.library.collection.set_home(copy, Some(home));
            Some(home)
        })
    }

    pub fn has_spare_shelf(&self) -> bool {
        self.plan.shelves.iter().any(|&shelf| self.has_room(shelf))
    }

    /// A few shelves in turn are looked over for copies that would be better elsewhere.
    pub fn read_shelves(&mut self) {
        let count = self.plan.shelves.len() as u64;
        let mut strays = std::mem::take(&mut self.library.collection.strays);
        strays.retain(|&copy| matches!(self.sim().place(copy), Place::On(it) if self.library.collection.copies.get(&copy).is_some_and(|copy| copy.home != Some(it))));
        self.library.collection.strays = strays;
        for turn in 0..SHELVES_READ_A_BEAT.min(count) {
            let shelf = self.plan.shelves
                [((self.age / BEAT * SHELVES_READ_A_BEAT + turn) % count) as usize];
            for copy in self.sim().items_on(shelf).to_vec() {
                self.reconsider(copy, shelf);
            }
        }
    }

    fn reconsider(&mut self, copy: ItemId, shelf: Tile) -> Option<()> {
        let collection = &self.library.collection;
        let (home, title) = (collection.copies.get(&copy)?.home, collection.title_of(copy)?);
        // It was put here by the player, or its bookcase has come back.
        if home.is_none() && collection.homed_at(shelf) < SHELF_ROOM {
            self.library.collection.set_home(copy, Some(shelf));
        } else if home != Some(shelf) {
            self.library.collection.strays.insert(copy);
        } else if collection.strays.len() < MOST_STRAYS
            && (title.is_rare || !collection.labels.is_empty())
        {
            let misfit = self.misfit(title, shelf);
            // Only a label can be better than no label, and there may be thousands of shelves.
            let mut labelled =
                collection.labels.keys().filter(|&&it| self.misfit(title, it) < misfit);
            (title.is_rare || misfit > UNLABELLED || labelled.any(|&it| self.has_room(it)))
                .then_some(())?;
            let better = self
                .best_home(title)
                .filter(|&it| self.is_case(it) || self.misfit(title, it) < misfit)?;
            self.library.collection.set_home(copy, Some(better));
            self.library.collection.strays.insert(copy);
        }
        Some(())
    }
}
