//! A night's work: the letter, the forecast, and the raid that plays it out.

use super::shift::Shift;
use crate::{
    modes::library::{
        content::{
            calendar::{HOUR, MIDNIGHT, day_of, is_open},
            terms::Raids,
            thief::{Ending, Thief},
        },
        layout::{
            appraisal::{has_pushers, heist_on},
            casing::NightPlan,
            supposing::opening_windows,
        },
        state::{
            collection::Away,
            library::LibraryEvent,
            nights::{Letter, Raid},
        },
    },
    sim::{DAY_TICKS, despawn_item},
};

/// The days between a letter and its raid. The first gives one more.
pub const NOTICE: u64 = 2;
const SHAME: i64 = 10;
const FAME: i64 = 2;
/// The scene stands for this many ticks after it has ended.
const CURTAIN: u64 = 300;

impl Shift<'_> {
    pub fn advance_raid(&mut self) {
        let time = self.age % DAY_TICKS;
        let nights = &mut self.library.nights;
        if time == DAY_TICKS - HOUR / 2 {
            nights.pushed.clear();
        }
        match &nights.raid {
            Some(raid)
                if time
                    >= (MIDNIGHT + u64::from(raid.heist.ends()) + CURTAIN)
                        .min(DAY_TICKS - HOUR) =>
            {
                self.end_raid()
            }
            None if time == MIDNIGHT => _ = self.begin_raid(),
            _ => {}
        }
    }

    /// The CoC goes for the most valuable book, which is the oldest, and after each failure for the next.
    pub fn send_raid_letter(&mut self) -> Option<()> {
        let nights = &self.library.nights;
        (!nights.is_off && nights.letter.is_none() && is_open(self.age)).then_some(())?;
        let books = Vec::from_iter(self.library.collection.rare_books());
        let book = books[nights.foiled.checked_rem(books.len() as u64)? as usize];
        let is_nightly = self.terms.raids == Some(Raids::Nightly);
        let thieves = match &self.terms.thieves[..] {
            [] if is_nightly => &[Thief::Prowler],
            [] => &Thief::USUAL[..],
            named => named,
        };
        let notice = if is_nightly { 0 } else { NOTICE + u64::from(nights.raids() == 0) };
        let thief = thieves[(nights.raids() % thieves.len() as u64) as usize];
        self.library.nights.letter = Some(Letter { day: day_of(self.age) + notice, book, thief });
        self.tell(LibraryEvent::LetterCame);
        Some(())
    }

    /// Does nothing if all that the forecast goes by is as it was.
    pub fn forecast_raid(&mut self) {
        let (sim, library) = (self.sim(), &*self.library);
        let homes =
            library.collection.rare_books().filter_map(|it| library.collection.lair_of(sim, it));
        let grounds = library
            .nights
            .letter
            .map(|it| (it, sim.revision(), has_pushers(library), Vec::from_iter(homes)));
        if grounds != self.scratch.heist_grounds {
            let night = || NightPlan::of(self.plan, opening_windows(sim), has_pushers(library));
            self.scratch.heist = heist_on(sim, library, night, |tile| tile);
            self.scratch.heist_grounds = grounds;
        }
    }

    /// The porter's round puts the book back, and pushes whatever the staff have not.
    fn begin_raid(&mut self) -> Option<()> {
        let are_pushed = has_pushers(self.library);
        for &[day, _] in self.plan.rollers.iter().filter(|_| are_pushed) {
            self.library.nights.pushed.entry(day).or_insert(self.age);
        }
        self.library.nights.letter.filter(|it| it.day <= day_of(self.age))?;
        self.forecast_raid();
        let Some(heist) = self.scratch.heist.clone() else {
            self.library.nights.letter = None;
            self.library.nights.foiled += 1;
            self.tell(LibraryEvent::RaidEnded(None));
            return None;
        };
        self.library
            .visitors
            .iter_mut()
            .for_each(|it| _ = it.request.take_if(|copy| *copy == heist.book));
        despawn_item(self.world, heist.book, true);
        let copy = self.library.collection.copies.get_mut(&heist.book)?;
        (copy.away, copy.wanted_at) = (Some(Away::Raided), None);
        self.tell(LibraryEvent::RaidBegan(heist.case));
        self.library.nights.letter = None;
        self.library.nights.raid = Some(Raid { heist, is_skipped: false });
        self.forecast_raid();
        Some(())
    }

    fn end_raid(&mut self) {
        let Some(Raid { heist, .. }) = self.library.nights.raid.take() else {
            return;
        };
        let ledger = &mut self.library.ledger;
        if heist.ending() == Ending::Stolen {
            ledger.change_reputation(-SHAME);
            self.library.nights.stolen += 1;
            self.library.collection.set_home(heist.book, None);
            self.library
                .collection
                .copies
                .entry(heist.book)
                .and_modify(|it| it.away = Some(Away::Stolen));
        } else {
            ledger.change_reputation(FAME);
            self.library.nights.foiled += 1;
            self.library.nights.foiled_openly +=
                u64::from(self.plan.steps_from_door(heist.case).is_some());
            self.bring_back(heist.book, heist.case);
        }
        self.library.ledger.today.raid = Some(heist.ending());
        self.tell(LibraryEvent::RaidEnded(Some(heist.ending())));
    }
}
