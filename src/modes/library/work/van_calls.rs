//! The van coming, being loaded, and going.

use super::shift::Shift;
use crate::{
    modes::library::{
        content::{
            calendar::{HOUR, day_of},
            reading_lists::lists_on_call,
        },
        state::{
            collection::Away,
            ledger::Account,
            library::LibraryEvent,
            van::{LET_DOWN, Van},
        },
    },
    sim::{DAY_TICKS, Place, despawn_item},
};

/// At 09:00 and at 19:00.
const CALLS: [u64; 2] = [HOUR, 11 * HOUR];
const STAY: u64 = 5 * HOUR;

impl Shift<'_> {
    /// It uses no chance, so a game in which it is ignored goes as one without it would.
    pub fn admit_van(&mut self) -> Option<()> {
        let call = CALLS.iter().position(|&it| it == self.age % DAY_TICKS)? as u64;
        let day = day_of(self.age);
        let is_due = day >= self.terms.van?.into() && !self.library.ledger.is_closed_down();
        self.plan.van_desk().filter(|_| is_due && self.library.van.is_none())?;
        let lists = lists_on_call(self.terms.flavour() + day * CALLS.len() as u64 + call);
        self.library.van =
            Some(Van { leaves: self.age + STAY, lists, taken: None, awaited: Vec::new() });
        self.tell(LibraryEvent::VanCame);
        Some(())
    }

    pub fn take_on_list(&mut self, place: usize) -> Option<()> {
        let list = *self.library.van.as_ref()?.lists.get(place)?;
        let parcel = self.plan.parcel(self.sim(), self.standing(), list)?;
        let van = self.library.van.as_mut()?;
        (van.taken, van.awaited) = (Some(list), parcel.copies);
        self.load_van()
    }

    /// The desk is looked for each time, since it may have been moved or sold.
    pub fn load_van(&mut self) -> Option<()> {
        let mut van = self.library.van.take()?;
        let desk = self.plan.van_desk().map(|it| it.tile).filter(|_| self.age < van.leaves);
        let due = self.age + van.taken.map_or(0, |list| list.days) * DAY_TICKS;
        van.awaited.retain(|&copy| {
            let has_come = desk.is_some_and(|it| self.sim().place(copy) == Place::On(it));
            let collection = &mut self.library.collection;
            collection.set_wanted(copy, desk.filter(|_| !has_come));
            if let Some(record) = collection.copies.get_mut(&copy).filter(|_| has_come) {
                record.away = Some(Away::Lent);
                collection.due.insert((due, copy));
                despawn_item(self.world, copy, true);
            }
            !has_come
        });
        let filled = van.taken.filter(|_| van.awaited.is_empty());
        if filled.is_none() && desk.is_some() {
            self.library.van = Some(van);
            return None;
        }
        let ledger = &mut self.library.ledger;
        let list = van.taken?;
        if filled.is_some() {
            ledger.enter(Account::Loans, list.fee.into());
            ledger.change_reputation(list.reputation.into());
        } else {
            ledger.change_reputation(-LET_DOWN.cast_signed());
        }
        self.tell(LibraryEvent::VanLeft(list, filled.is_some()));
        Some(())
    }
}
