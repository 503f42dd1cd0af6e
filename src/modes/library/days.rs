//! What goes by the clock: returns and crates at the door, wages, and the turn of the day.

use super::{
    calendar::{Season, day_of, is_open},
    fittings::Purpose,
    ledger::{Account, DayReport, REPAYMENT},
    shift::Shift,
    staff::{Trait, Worker},
    state::LibraryEvent,
};
use crate::sim::{BEAT, DAY_TICKS};

const DAYS_KEPT: usize = 28;
/// In tenths, of each kind, at a reputation of 50.
const USUAL_VISITORS: [u64; 4] = [600, 160, 70, 15];
const TILES_A_COIN: usize = 5;
/// A day's upkeep of the furniture, in percent of its price.
pub const UPKEEP: u64 = 3;

impl Shift<'_> {
    /// They wait outside while there is no door.
    pub fn take_deliveries(&mut self) -> Option<()> {
        let door = *self.plan.entrances.first()?;
        let drop = self.plan.places_for(Purpose::Returns).next().unwrap_or(door);
        while let Some(&(due, copy)) = self.library.collection.due.first()
            && due <= self.age
        {
            self.library.collection.due.pop_first();
            self.bring_back(copy, drop);
        }
        let come = self.library.collection.crates.iter().position(|&(due, _)| due <= self.age)?;
        let (_, subject) = self.library.collection.crates.remove(come);
        self.unpack_crate(subject, drop);
        Some(())
    }

    pub fn clock_staff(&mut self) {
        let (mut wages, mut time) = (0, self.library.ledger.today.staff_time);
        for who in self.sim().residents() {
            let skill = self.library.staff.get(&who.id).map_or(0, Worker::skill);
            wages += Trait::of(who.character().look).wage(skill);
            let spent_on = match self.library.staff.get(&who.id).and_then(|it| it.round.as_ref()) {
                Some(round) => round.job as usize,
                None if who.acts_freely() => 4,
                None if who.orders().current().is_some() => 5,
                None => 6,
            };
            time[spent_on] += u64::from(is_open(self.age));
        }
        self.library.ledger.wages_run_up += wages;
        self.library.ledger.value_run_up += self.scratch.value;
        self.library.ledger.today.staff_time = time;
    }

    pub fn end_day(&mut self) {
        let ledger = &mut self.library.ledger;
        let (counts, repaid) = (ledger.today.counts, ledger.owed.clamp(0, REPAYMENT));
        let satisfaction = counts.mean_satisfaction().unwrap_or(0);
        ledger.reputation = ((2 * ledger.reputation + satisfaction + 1) / 3).min(100);
        // A coin for each point of reputation, less a share for those who gave up.
        let grant = ledger.reputation * counts.all_served()
            / (counts.all_served() + counts.all_gave_up()).max(1);
        let wages = std::mem::take(&mut ledger.wages_run_up) / (DAY_TICKS / BEAT);
        ledger.enter(Account::Grant, grant as i64);
        ledger.enter(Account::Wages, -(wages as i64));
        let furniture =
            std::mem::take(&mut ledger.value_run_up) / (DAY_TICKS / BEAT) * UPKEEP / 100;
        let floor = self.plan.grid.extent().area().div_ceil(TILES_A_COIN) as u64;
        ledger.enter(Account::Upkeep, -((furniture + floor) as i64));
        if repaid > 0 {
            ledger.enter(Account::Bursar, -repaid);
            ledger.owed -= repaid;
        }
        ledger.days_in_debt =
            if ledger.money < 0 || ledger.is_closed_down() { ledger.days_in_debt + 1 } else { 0 };
        ledger.earlier = ledger.totals();
        ledger.past.push_back(std::mem::take(&mut ledger.today));
        ledger.past.drain(..ledger.past.len().saturating_sub(DAYS_KEPT));
        self.library.bought_today.clear();
        self.scratch.footfall.retain(|_, steps| std::mem::replace(steps, *steps / 2) > 1);
        self.begin_day();
        self.judge_goals();
        self.tell(LibraryEvent::DayEnded);
    }

    pub fn begin_day(&mut self) {
        let (ledger, day) = (&mut self.library.ledger, day_of(self.age));
        ledger.today = DayReport { day, ..DayReport::default() };
        ledger.expected = match self.terms.visitors {
            _ if ledger.is_closed_down() => [0; 4],
            Some(visitors) => visitors.counts(),
            None => expected_on(day, ledger.reputation, self.library.collection.copies.len()),
        };
        self.reindex();
    }
}

/// A better name and a larger collection both bring more.
pub fn expected_on(day: u64, reputation: u64, books: usize) -> [u64; 4] {
    let draw =
        (20 + reputation.min(100) * 8 / 5) * (100 * (books as u64 + 200) / 400 * 100).isqrt() / 100;
    let season = Season::on(day).percentages();
    std::array::from_fn(|kind| (USUAL_VISITORS[kind] * draw * season[kind] + 50_000) / 100_000)
}
