//! A scholar has a book brought to the quietest seat, and reads for hours.

use super::{shift::Shift, walking::Crowd};
use crate::{
    grid::Tile,
    modes::library::{
        content::{balance::Balance, calendar::HOUR, fittings::Purpose},
        state::{
            ledger::Account,
            visitor::{Complaint, Stage, Visitor},
        },
    },
    sim::{ItemId, Place, best_of},
};

const READING: u64 = 2 * HOUR;
/// They notice the noise once in this many ticks.
const A_PAGE: u32 = 30;

const TRIES: u32 = 6;
/// When choosing a seat. They will walk a long way for quiet.
const A_STEP_OF_NOISE: i64 = -400;
const A_POINT_OF_COMFORT: i64 = 10;

impl Shift<'_> {
    pub fn choose_seat(&mut self, visitor: &mut Visitor, crowd: &mut Crowd) {
        let free = self.plan.seats.iter().filter(|(seat, _)| crowd.users_of(*seat) == 0);
        let best = best_of(free.filter_map(|&(seat, comfort)| {
            let gain = A_POINT_OF_COMFORT * i64::from(comfort)
                + A_STEP_OF_NOISE * i64::from(self.plan.noise_at_seat(seat));
            Some(((seat, comfort), gain, self.plan.steps_from_door(seat)?))
        }));
        let Some((seat, comfort)) = best else {
            return self.give_up(visitor, Complaint::NoSeat);
        };
        crowd.users.insert(seat, 1);
        visitor.satisfaction = 75 + i64::from(comfort);
        visitor.begin(Stage::Seating(seat));
    }

    fn is_seat(&self, tile: Tile) -> bool {
        self.plan.seats.iter().any(|&(seat, _)| seat == tile)
    }

    pub fn take_seat(&mut self, visitor: &mut Visitor, seat: Tile, crowd: &mut Crowd) {
        match (self.is_seat(seat).then(|| self.approach(visitor, seat, crowd)), visitor.request) {
            (Some(Some(false)), _) => {}
            (Some(Some(true)), None) => self.order_book(visitor, seat),
            (Some(Some(true)), Some(copy)) if self.sim().place(copy) == Place::On(seat) => {
                self.settle_down(visitor, seat)
            }
            (Some(Some(true)), Some(copy))
                if visitor.patience == 0 && !self.is_on_its_way(copy) =>
            {
                self.give_up(visitor, Complaint::SlowFetch)
            }
            (Some(Some(true)), Some(_)) => self.wait(visitor, Complaint::SlowFetch),
            (Some(None), _) => self.give_up(visitor, Complaint::NoSeat),
            (None, _) => {
                self.withdraw_request(visitor);
                self.choose_seat(visitor, crowd);
            }
        }
    }

    /// A rare one if any is to be had.
    fn order_book(&mut self, visitor: &mut Visitor, seat: Tile) {
        let is_to_be_had = |&copy: &ItemId| {
            self.on_offer(copy).is_some_and(|it| self.plan.steps_from_door(it).is_some())
        };
        let rare = self.library.collection.rare_books().find(is_to_be_had);
        match rare.or_else(|| (0..TRIES).find_map(|_| Some(self.look_up_a_title(visitor)?.0))) {
            Some(copy) => self.place_request(visitor, copy, seat),
            None => self.give_up(visitor, Complaint::AllOut),
        }
    }

    fn settle_down(&mut self, visitor: &mut Visitor, seat: Tile) {
        let room = (!self.plan.grid.is_large()).then(|| self.sim().room_at(visitor.tile)).flatten();
        let stars = room.map_or(0, |room| room.rating().stars);
        visitor.satisfaction +=
            3 * i64::from(stars) + 10 * i64::from(self.plan.is_near(Purpose::Light, seat));
        visitor.patience = READING;
        visitor.begin(Stage::Reading(seat));
    }

    /// They stop early if the book or the seat is taken from them.
    pub fn read(&mut self, visitor: &mut Visitor, seat: Tile) {
        let book = visitor
            .request
            .filter(|&copy| self.sim().place(copy) == Place::On(seat) && self.is_seat(seat));
        let Some(book) = book else {
            return self.give_up(visitor, Complaint::NoSeat);
        };
        if visitor.patience == 0 {
            return self.finish_reading(visitor, book, seat);
        }
        let is_quiet = self.plan.noise_at_seat(seat) == 0;
        let counts = &mut self.library.ledger.today.counts;
        counts.reading += u64::from(A_PAGE);
        counts.quiet_reading += u64::from(A_PAGE) * u64::from(is_quiet);
        if !is_quiet {
            visitor.satisfaction -= 1;
            self.complain(visitor, Complaint::Noise);
        }
        visitor.stand_for(A_PAGE);
    }

    fn finish_reading(&mut self, visitor: &mut Visitor, book: ItemId, seat: Tile) {
        let is_rare = self.library.collection.title_of(book).is_some_and(|title| title.is_rare);
        let (fees, has_research) = (Balance::get(), self.plan.is_near(Purpose::Research, seat));
        let extras = [
            (is_rare, fees.rare_fee),
            (has_research, fees.research_fee),
            (visitor.look.cast, fees.scholar_fee),
        ];
        let fee = i64::from(fees.scholar_fee)
            + extras.iter().map(|&(is_due, it)| i64::from(is_due) * i64::from(it)).sum::<i64>();
        self.take_payment(
            Account::Scholars,
            fee * visitor.satisfaction.clamp(10, 100) / 100,
            visitor.tile,
        );
        self.withdraw_request(visitor);
        visitor.is_served = true;
        visitor.begin(Stage::Leaving);
    }
}
