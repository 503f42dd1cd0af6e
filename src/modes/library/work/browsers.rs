//! A browser walks to a favourite subject, and may take a book from each shelf on the way.

use rand::{RngExt, seq::IndexedRandom};

use super::{shift::Shift, walking::Crowd};
use crate::{
    grid::Tile,
    modes::library::{
        content::{balance::Balance, fittings::Purpose, labels::Label},
        state::{
            collection::SHELF_ROOM,
            visitor::{Complaint, Stage, Visitor},
        },
    },
    sim::ItemId,
};

const MOST_BOOKS: usize = 4;

/// So many full shelves make a good browse.
const GOOD_BROWSE: i64 = 20;
const SHELVES_TRIED: u32 = 24;
const PICKING: u32 = 40;

impl Shift<'_> {
    /// They go by the labels if there are books under them, and otherwise guess.
    pub fn set_out_to_browse(&mut self, visitor: &mut Visitor) {
        let labels = self.library.collection.labels.iter();
        let labelled = labels.filter(|&(&it, &label)| {
            label == Label::Subject(visitor.subject)
                && self.plan.steps_from_door(it).is_some()
                && self.pick_from(it, visitor).is_some()
        });
        let labelled = Vec::from_iter(labelled.map(|(&shelf, _)| shelf));
        let shelves = if labelled.is_empty() { &self.plan.shelves } else { &labelled };
        let guesses = Vec::from_iter(
            (0..SHELVES_TRIED).filter_map(|_| shelves.choose(&mut self.rng).copied()),
        );
        let has_any = |shelf: &&Tile| self.pick_from(**shelf, visitor).is_some();
        let is_right = |shelf: &&Tile| {
            self.pick_from(**shelf, visitor).is_some_and(|it| self.suits(it, visitor))
        };
        match guesses.iter().find(is_right).or(guesses.iter().find(has_any)) {
            Some(&shelf) => {
                visitor.satisfaction = 40 + 10 * i64::from(!labelled.is_empty());
                visitor.begin(Stage::Browsing(shelf));
                // They come in by whichever door is nearest to it.
                visitor.path = self.plan.stroll_from(shelf).collect();
                visitor.tile = visitor.path.pop().unwrap_or(visitor.tile);
            }
            None => self.give_up(visitor, Complaint::AllOut),
        }
    }

    pub fn browse(&mut self, visitor: &mut Visitor, shelf: Tile, crowd: &mut Crowd) {
        if self.look_around(visitor) {
            return;
        }
        match self.approach(visitor, shelf, crowd).filter(|_| visitor.patience > 0) {
            Some(false) if self.plan.is_near(Purpose::Appeal, visitor.tile) => {
                visitor.patience += 12
            }
            Some(false) => {}
            Some(true) => self.arrive_at_subject(visitor, shelf),
            None if visitor.is_served => {
                visitor.satisfaction -= 30;
                self.complain(visitor, Complaint::TooFar);
                visitor.begin(Stage::Leaving);
            }
            None => self.give_up(visitor, Complaint::TooFar),
        }
    }

    /// Says whether they have stopped to take something.
    fn look_around(&mut self, visitor: &mut Visitor) -> bool {
        let lure = usize::from(Balance::get().temptation)
            * (1 + usize::from(self.plan.is_near(Purpose::Appeal, visitor.tile)));
        for shelf in Vec::from_iter(self.plan.shelves_beside(visitor.tile)) {
            if visitor.passed.contains(&shelf) {
                continue;
            }
            visitor.passed.push(shelf);
            let books = self.sim().items_on(shelf).len().min(SHELF_ROOM);
            visitor.satisfaction += (60 / GOOD_BROWSE) * i64::from(books >= SHELF_ROOM / 4);
            let is_tempted =
                self.rng.random_range(0..100 * SHELF_ROOM as u32) < (lure * books) as u32;
            if is_tempted && visitor.books.len() + 1 < MOST_BOOKS && self.take_from(visitor, shelf)
            {
                return true;
            }
        }
        false
    }

    fn arrive_at_subject(&mut self, visitor: &mut Visitor, shelf: Tile) {
        self.take_from(visitor, shelf);
        if !visitor.is_served {
            return self.give_up(visitor, Complaint::AllOut);
        } else if (visitor.passed.len() as i64) < GOOD_BROWSE / 3 {
            self.complain(visitor, Complaint::FewShelves);
        }
        visitor.begin(Stage::Leaving);
    }

    fn take_from(&mut self, visitor: &mut Visitor, shelf: Tile) -> bool {
        let Some(copy) = self.pick_from(shelf, visitor) else {
            return false;
        };
        self.hand_to(visitor, copy);
        (visitor.is_served, visitor.facing) =
            (true, visitor.tile.direction_to(shelf).unwrap_or(visitor.facing));
        visitor.stand_for(PICKING);
        true
    }

    /// One on their subject, if there is one.
    fn pick_from(&self, shelf: Tile, visitor: &Visitor) -> Option<ItemId> {
        let is_lendable = |&copy: &ItemId| {
            self.on_offer(copy).is_some()
                && self.library.collection.title_of(copy).is_some_and(|it| !it.is_rare)
        };
        self.sim()
            .items_on(shelf)
            .iter()
            .copied()
            .filter(is_lendable)
            .max_by_key(|&it| self.suits(it, visitor))
    }

    fn suits(&self, copy: ItemId, visitor: &Visitor) -> bool {
        self.library.collection.title_of(copy).is_some_and(|title| title.subject == visitor.subject)
    }
}
