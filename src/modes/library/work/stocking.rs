//! New books: the opening stock, crates, and which title is asked for next.

use std::cmp::Reverse;

use rand::{RngExt, seq::SliceRandom};

use super::shift::Shift;
use crate::{
    grid::Tile,
    modes::library::{
        content::{
            calendar::day_of,
            fittings::{Purpose, has_purpose},
            terms::{MOST_BOOKS, Shelving},
            titles::{Subject, Title},
        },
        state::{
            collection::{BookCopy, SHELF_ROOM},
            library::LibraryEvent,
        },
    },
    sim::{Place, Roster, add_item},
};

const COPIES_A_TITLE: usize = 3;
const FASHION: u64 = 3;
/// Of a crate, these are new titles. The rest are more copies of those most missed.
const NEW_IN_A_CRATE: usize = 3;

impl Shift<'_> {
    /// Popular titles get more copies, and the shelves are filled evenly.
    pub fn stock_shelves(&mut self) {
        let room = self.plan.grid.bookcases().count() * SHELF_ROOM;
        let (books, first) = (
            self.terms.books.unwrap_or((room * 2 / 3).min(MOST_BOOKS)).min(room),
            self.library.collection.titles.len(),
        );
        let count = books.div_ceil(COPIES_A_TITLE);
        for rank in (0..count).map(|place| place * 1000 / count) {
            let subject = self.any_subject();
            self.add_title(subject, rank);
        }
        let titles = &self.library.collection.titles;
        let (total, spare) =
            (titles.iter().map(|it| u64::from(it.popularity)).sum::<u64>(), books - titles.len());
        let (mut stock, mut demand) = (Vec::new(), 0);
        for (title, entry) in titles.iter().enumerate() {
            demand += u64::from(entry.popularity);
            stock.resize(title + 1 + (spare as u64 * demand / total) as usize, first + title);
        }
        // A second copy is wanted only when the first is out, so it can stand further back.
        let copies =
            stock.chunk_by(|a, b| a == b).flat_map(|copies| copies.iter().copied().zip(2..));
        let mut stock = Vec::from_iter(copies);
        stock.sort_by_key(|&(title, nth)| Reverse(titles[title].popularity * 100 / nth));
        if self.terms.shelving == Shelving::Random {
            stock.shuffle(&mut self.rng);
        }
        let mut shelves = self.plan.shelves.clone();
        let is_sealed = |tile: &Tile| self.plan.steps_from_door(*tile).is_none();
        if shelves.len() * SHELF_ROOM < books {
            shelves.extend(self.plan.grid.bookcases().filter(is_sealed));
        }
        for (place, (title, _)) in stock.into_iter().enumerate() {
            let shelf = shelves[(place as u64 * shelves.len() as u64 / books as u64) as usize];
            self.print(title, shelf, Some(shelf));
        }
        for case in
            Vec::from_iter(self.sim().furniture().filter(|it| has_purpose(it.kind, Purpose::Case)))
        {
            let title = self.add_rare_title();
            self.print(title, case.at, Some(case.at));
        }
        self.reindex();
    }

    pub fn any_subject(&mut self) -> Subject {
        let subjects = self.standing().subjects();
        subjects[self.rng.random_range(0..subjects.len() as u32) as usize]
    }

    fn add_title(&mut self, subject: Subject, rank: usize) -> usize {
        let titles = &mut self.library.collection.titles;
        titles.push(Title::new(titles.len(), subject, rank, self.terms.flavour()));
        titles.len() - 1
    }

    fn add_rare_title(&mut self) -> usize {
        let subject = self.any_subject();
        let title = self.add_title(subject, 0);
        let rare = &mut self.library.collection.titles[title];
        (rare.is_rare, rare.popularity) = (true, 0);
        title
    }

    /// A level's own item may have the name that the next copy would.
    fn print(&mut self, title: usize, at: Tile, home: Option<Tile>) {
        let collection = &mut self.library.collection;
        let (copy, item) = loop {
            collection.titles[title].printed += 1;
            let copy = BookCopy {
                title,
                number: collection.titles[title].printed,
                home,
                wanted_at: None,
                away: None,
            };
            let item = collection.item_for(&copy);
            if self.world.resource::<Roster>().items.named(&item.name).is_none() {
                break (copy, item);
            }
        };
        collection.copies.insert(add_item(self.world, item, Place::On(at)), copy);
    }

    pub fn unpack_crate(&mut self, subject: Option<Subject>, at: Tile) {
        let titles = match subject {
            Some(subject) => self.fill_crate(subject),
            None => vec![self.add_rare_title()],
        };
        titles.into_iter().for_each(|title| self.print(title, at, None));
        self.reindex();
        // At once, so that the thief's way is shown to where it will be.
        for book in Vec::from_iter(self.library.collection.rare_books()) {
            self.home_for(book);
        }
        self.tell(LibraryEvent::CrateCame(at));
    }

    fn fill_crate(&mut self, subject: Subject) -> Vec<usize> {
        for _ in 0..NEW_IN_A_CRATE {
            let rank = self.rng.random_range(50..600u32);
            self.add_title(subject, rank as usize);
        }
        let titles = &mut self.library.collection.titles;
        let mut packed = Vec::from_iter(titles.len() - NEW_IN_A_CRATE..titles.len());
        while packed.len() < SHELF_ROOM {
            let want = |&title: &usize| {
                let (entry, coming) =
                    (&titles[title], packed.iter().filter(|&&it| it == title).count() as u64);
                u64::from(entry.popularity) * (4 + u64::from(entry.misses.min(100)))
                    / (u64::from(entry.printed) + coming + 1)
            };
            let wanted =
                (0..titles.len()).filter(|&it| titles[it].subject == subject).max_by_key(want);
            packed.extend(wanted);
        }
        titles.iter_mut().filter(|it| it.subject == subject).for_each(|title| title.misses = 0);
        packed
    }

    /// Call it when the titles, the copies or the day have changed.
    pub fn reindex(&mut self) {
        let fashion = self.standing().fashion_on(day_of(self.age));
        let collection = &mut self.library.collection;
        collection.reindex();
        let running = collection.titles.iter().scan(0, |sum, title| {
            *sum +=
                u64::from(title.popularity) * if title.subject == fashion { FASHION } else { 1 };
            Some(*sum)
        });
        self.scratch.demand = running.collect();
    }

    /// By popularity.
    pub fn draw_title(&mut self) -> Option<usize> {
        let famous =
            self.library.happening.as_ref().and_then(|it| Some((it.famous?, it.choice()?.famous)));
        if let Some((title, _)) = famous.filter(|&(_, share)| self.chance(share.into())) {
            return Some(title);
        }
        let total = self.scratch.demand.last().copied().filter(|&total| total > 0)?;
        let roll = self.rng.random_range(0..total);
        Some(self.scratch.demand.partition_point(|&sum| sum <= roll))
    }
}
