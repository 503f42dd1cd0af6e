//! What goes by the clock: returns and crates at the door, wages, and the turn of the day.

use super::shift::Shift;
use crate::{
    modes::library::{
        content::{
            balance::Balance,
            calendar::{day_of, is_open},
            fittings::Purpose,
            levers::Lever,
        },
        state::{
            ledger::{Account, DayReport, REPAYMENT},
            library::LibraryEvent,
        },
    },
    sim::{BEAT, DAY_TICKS},
};

const DAYS_KEPT: usize = 28;

const TILES_A_COIN: usize = 5;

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
        let mut time = self.library.ledger.today.staff_time;
        for who in self.sim().residents() {
            let spent_on = match self.library.staff.get(&who.id).and_then(|it| it.round.as_ref()) {
                Some(round) => round.job as usize,
                None if who.acts_freely() => 5,
                None if who.orders().current().is_some() => 6,
                None => 7,
            };
            time[spent_on] += u64::from(is_open(self.age));
        }
        let wages = self.standing().wages(self.sim(), self.plan.wages());
        self.scratch.bill = wages + self.upkeep_of(self.scratch.value);
        self.library.ledger.wages_run_up += wages;
        self.library.ledger.value_run_up += self.scratch.value;
        self.library.ledger.today.staff_time = time;
    }

    /// A day's, with furniture of this value.
    fn upkeep_of(&self, value: u64) -> u64 {
        let floor = self.plan.grid.extent().area().div_ceil(TILES_A_COIN) as u64;
        self.standing()
            .adjusted(Lever::Upkeep, value * u64::from(Balance::get().upkeep) / 100 + floor)
    }

    pub fn end_day(&mut self) {
        let upkeep = self.upkeep_of(self.library.ledger.value_run_up / (DAY_TICKS / BEAT));
        let ledger = &mut self.library.ledger;
        let (counts, repaid) = (ledger.today.counts, ledger.owed.clamp(0, REPAYMENT));
        let satisfaction = counts.mean_satisfaction().unwrap_or(0);
        ledger.reputation = ((2 * ledger.reputation + satisfaction + 1) / 3).min(100);
        for (kind, word) in ledger.word_of_mouth.iter_mut().enumerate() {
            let satisfaction =
                counts.satisfaction[kind].checked_div(counts.served[kind] + counts.gave_up[kind]);
            *word = (*word + satisfaction.unwrap_or(*word)) / 2;
        }
        // A coin for each point of reputation, less a share for those who gave up.
        let grant = ledger.reputation * counts.all_served()
            / (counts.all_served() + counts.all_gave_up()).max(1);
        let wages = std::mem::take(&mut ledger.wages_run_up) / (DAY_TICKS / BEAT);
        ledger.enter(Account::Grant, grant as i64);
        ledger.enter(Account::Wages, -(wages as i64));
        ledger.value_run_up = 0;
        ledger.enter(Account::Upkeep, -(upkeep as i64));
        if repaid > 0 {
            ledger.enter(Account::Bursar, -repaid);
            ledger.owed -= repaid;
        }
        ledger.days_in_debt =
            if ledger.money < 0 || ledger.is_closed_down() { ledger.days_in_debt + 1 } else { 0 };
        ledger.earlier = ledger.totals();
        let today = DayReport { day: day_of(self.age), ..DayReport::default() };
        ledger.past.push_back(std::mem::replace(&mut ledger.today, today));
        ledger.past.drain(..ledger.past.len().saturating_sub(DAYS_KEPT));
        self.library.bought_today.clear();
        self.scratch.footfall.retain(|_, steps| std::mem::replace(steps, *steps / 2) > 1);
        self.judge(true);
        self.advance_incidents();
        self.begin_day();
        self.tell(LibraryEvent::DayEnded);
    }

    pub fn begin_day(&mut self) {
        self.reindex();
        self.library.ledger.expected = self.standing().expected_on(day_of(self.age));
        self.send_raid_letter();
        self.forecast_raid();
    }
}
