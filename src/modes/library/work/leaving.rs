//! The way out: the café, litter, and settling up at the door.

use rand::RngExt;

use super::{shift::Shift, walking::Crowd};
use crate::{
    grid::Tile,
    modes::library::{
        content::{
            balance::Balance,
            calendar::{OPEN_TICKS, day_of},
            fittings::Purpose,
            levers::Lever,
        },
        state::{
            collection::Away,
            ledger::Account,
            visitor::{Complaint, Stage, Visitor},
        },
    },
    sim::{DAY_TICKS, best_of},
};

const SNACKING: u32 = 180;
/// In a thousand steps, and in a thousand after a snack.
const LITTERING: u64 = 2;
const LITTERING_FED: u64 = 12;
const MOST_LITTER: usize = 500;
const STUCK_PAUSE: u32 = 30;

impl Shift<'_> {
    /// Says whether they are still inside.
    pub fn leave(&mut self, visitor: &mut Visitor, crowd: &mut Crowd) -> bool {
        let next = crowd.way_down(self.plan, &self.plan.way_out, visitor.tile);
        visitor.is_stuck = self.plan.way_out.steps(&self.plan.grid, visitor.tile).is_none();
        if visitor.is_stuck {
            self.complain(visitor, Complaint::ShutIn);
            visitor.satisfaction = (visitor.satisfaction - 1).max(0);
            visitor.stand_for(STUCK_PAUSE);
        } else if let Some(cafe) = self.follow_nose(visitor, crowd) {
            *crowd.users.entry(cafe).or_default() += 1;
            visitor.begin(Stage::Snacking(cafe));
        } else if let Some(next) = next {
            if self.step(visitor, next, crowd) {
                self.drop_litter(visitor);
            }
        } else {
            self.settle_up(visitor);
            return false;
        }
        true
    }

    /// The best café with room, to every other visitor who has been served and can smell one.
    fn follow_nose(&self, visitor: &Visitor, crowd: &Crowd) -> Option<Tile> {
        let (grid, here) = (&self.plan.grid, visitor.tile);
        (visitor.is_served
            && visitor.number.is_multiple_of(2)
            && !visitor.has_snacked
            && self.plan.smell.at(grid, here) > 0)
            .then_some(())?;
        let open = self.plan.cafes.iter().filter(|(it, cafe)| {
            it.tile.apart(here) <= cafe.smell.into() && crowd.users_of(it.tile) < it.serves
        });
        best_of(open.filter_map(|(it, cafe)| {
            let steps = it.steps(grid, here).filter(|&steps| steps <= cafe.smell.into())?;
            Some((it.tile, cafe.smell.into(), steps))
        }))
    }

    pub fn snack(&mut self, visitor: &mut Visitor, at: Tile, crowd: &mut Crowd) {
        let cafe = self.plan.cafes.iter().find(|(it, _)| it.tile == at).map(|&(_, cafe)| cafe);
        match cafe
            .filter(|_| !visitor.has_snacked)
            .and_then(|it| Some((it, self.approach(visitor, at, crowd)?)))
        {
            Some((_, false)) => {}
            Some((cafe, true)) => {
                self.take_payment(Account::Sales, cafe.price.into(), visitor.tile);
                (visitor.has_snacked, visitor.satisfaction) = (true, visitor.satisfaction + 6);
                visitor.stand_for(SNACKING);
            }
            None => {
                visitor.has_snacked = true;
                visitor.begin(Stage::Leaving);
            }
        }
    }

    fn drop_litter(&mut self, visitor: &Visitor) {
        let odds = self
            .standing()
            .adjusted(Lever::Litter, if visitor.has_snacked { LITTERING_FED } else { LITTERING });
        let has_room = self.library.litter.len() < MOST_LITTER
            && !self.plan.is_near(Purpose::Bin, visitor.tile);
        if self.rng.random_range(0..1000) < odds && has_room {
            self.library.litter.insert(visitor.tile);
        }
    }

    /// Books come back at some time during the next day's opening hours.
    pub fn settle_up(&mut self, visitor: &mut Visitor) {
        for &copy in &visitor.books {
            let due = day_of(self.age) * DAY_TICKS + self.rng.random_range(0..OPEN_TICKS);
            self.library.collection.copies.entry(copy).and_modify(|it| it.away = Some(Away::Lent));
            self.library.collection.due.insert((due, copy));
        }
        let satisfaction = if visitor.is_served { visitor.satisfaction.clamp(0, 100) } else { 0 };
        if !visitor.books.is_empty() {
            self.take_payment(
                Account::Loans,
                i64::from(Balance::get().loan_fee) * visitor.books.len() as i64,
                visitor.tile,
            );
        }
        for (purpose, least, sum) in [(Purpose::Souvenirs, 50, 2), (Purpose::Donations, 85, 3)] {
            if satisfaction >= least
                && visitor.number.is_multiple_of(3)
                && self.plan.is_near(purpose, visitor.tile)
            {
                self.take_payment(Account::Sales, sum, visitor.tile);
            }
        }
        let (counts, kind) = (&mut self.library.ledger.today.counts, visitor.kind as usize);
        counts.loans += visitor.books.len() as u64;
        counts.satisfaction[kind] += satisfaction as u64;
        (if visitor.is_served { &mut counts.served } else { &mut counts.gave_up })[kind] += 1;
    }
}
