//! Visitors coming in, and each going on with their visit.

use rand::{
    RngExt,
    seq::{IndexedRandom, IteratorRandom},
};

use super::{shift::Shift, walking::Crowd};
use crate::{
    catalogue::{Dye, Look},
    grid::{Direction, Tile},
    modes::library::{
        content::{
            balance::Balance,
            calendar::{HOUR, OPEN_TICKS, is_open},
            levers::Lever,
        },
        state::visitor::{Complaint, Kind, Stage, Visitor},
    },
    sim::{DAY_TICKS, SECOND},
};

/// Any more are turned away at the door.
pub const MOST_PRESENT: usize = 10_000;
/// Of scholars, in percent.
const GUESTS: u32 = 15;
/// The last come in this long after opening.
const LAST_ENTRY: u64 = OPEN_TICKS - 2 * HOUR;

impl Shift<'_> {
    /// They come thickest in the middle of the day.
    pub fn admit(&mut self) {
        let along = 1000 * (self.age % DAY_TICKS + 1).min(LAST_ENTRY) / LAST_ENTRY;
        let come = (along + along * along * (3000 - 2 * along) / 1_000_000) / 2;
        let is_lesson_due = self.standing().is_teaching_fetches()
            && self.library.visitors.is_empty()
            && self.age.is_multiple_of(SECOND);
        if let Some(&door) =
            self.plan.entrances.first().filter(|_| is_lesson_due && is_open(self.age))
        {
            self.let_in(Kind::Borrower, door);
        }
        for kind in Kind::ALL {
            let ledger = &self.library.ledger;
            let due = (ledger.expected[kind as usize] * come + 500) / 1000;
            for _ in ledger.today.counts.arrived[kind as usize]..due {
                let is_shut = self.standing().is_teaching_fetches();
                match self.plan.entrances.choose(&mut self.rng).filter(|_| !is_shut) {
                    Some(&door) => self.let_in(kind, door),
                    // Those who find no door go away, and do not all come at once when there is one.
                    None => self.library.ledger.expected[kind as usize] -= 1,
                }
            }
        }
    }

    fn let_in(&mut self, kind: Kind, door: Tile) {
        let ledger = &mut self.library.ledger;
        let number = ledger.totals().arrived.iter().sum();
        ledger.today.counts.arrived[kind as usize] += 1;
        // The better the library's name, the more is expected of it.
        let seconds = u64::from(Balance::get().patience[kind as usize])
            * (125 - ledger.reputation.min(100) / 2)
            / 100;
        let seconds = self.standing().adjusted(Lever::Patience, seconds);
        let is_guest =
            kind == Kind::Scholar && !self.terms.guests.is_empty() && self.chance(GUESTS);
        let guest = is_guest.then(|| self.terms.guests.choose(&mut self.rng).copied()).flatten();
        let is_here = |look: &Look| {
            self.sim().residents().any(|it| it.character().look == *look)
                || self.library.visitors.iter().any(|it| it.look == *look)
        };
        let guest = guest.filter(|it| !is_here(it));
        let mut visitor = Visitor {
            number,
            kind,
            look: guest.or_else(|| Look::everyday().choose(&mut self.rng)).unwrap_or(Look::nth(0)),
            colour: Dye::nth(self.rng.random_range(0..1000u32) as usize),
            subject: self.any_subject(),
            tile: door,
            facing: Direction::North,
            stride: None,
            path: Vec::new(),
            stage: Stage::Arriving,
            patience: seconds * SECOND * self.rng.random_range(80..=120) / 100,
            satisfaction: 100,
            is_served: false,
            is_stuck: false,
            has_snacked: false,
            grievance: None,
            request: None,
            books: Vec::new(),
            passed: Vec::new(),
        };
        if self.library.visitors.len() < MOST_PRESENT {
            self.library.visitors.push(visitor);
        } else {
            self.complain(&mut visitor, Complaint::Crush);
            self.settle_up(&mut visitor);
        }
    }

    pub fn attend_to_visitors(&mut self, crowd: &mut Crowd) {
        let mut visitors = std::mem::take(&mut self.library.visitors);
        visitors.retain_mut(|visitor| self.attend_to(visitor, crowd));
        self.library.visitors = visitors;
    }

    /// Says whether they are still inside.
    fn attend_to(&mut self, visitor: &mut Visitor, crowd: &mut Crowd) -> bool {
        let mut ahead = 0;
        if let Stage::Queueing(desk) = visitor.stage {
            let seen = crowd.queued.entry(desk).or_default();
            ahead = std::mem::replace(seen, *seen + 1);
        }
        visitor.patience = visitor.patience.saturating_sub(1);
        if is_open(self.age) && self.standing().is_teaching_fetches() {
            (visitor.patience, visitor.satisfaction) = (visitor.patience.max(SECOND), 100);
        }
        if let Some(stride) = &mut visitor.stride {
            stride.elapsed += 1;
            if stride.elapsed < stride.ticks {
                return true;
            }
            (visitor.tile, visitor.stride) = (stride.to, None);
        }
        match (visitor.stage, visitor.kind) {
            (Stage::Arriving, _) if self.library.staff.is_empty() => {
                self.give_up(visitor, Complaint::NoStaff)
            }
            (Stage::Arriving, Kind::Borrower) => self.join_queue(visitor, crowd),
            (Stage::Arriving, Kind::Browser) => self.set_out_to_browse(visitor),
            (Stage::Arriving, Kind::Scholar) => self.choose_seat(visitor, crowd),
            (Stage::Arriving, Kind::Party) => self.start_running(visitor),
            (Stage::Queueing(desk), _) => self.queue(visitor, desk, ahead, crowd),
            (Stage::Browsing(shelf), _) => self.browse(visitor, shelf, crowd),
            (Stage::Seating(seat), _) => self.take_seat(visitor, seat, crowd),
            (Stage::Reading(seat), _) => self.read(visitor, seat),
            (Stage::Running(heart), _) => self.run(visitor, heart, crowd),
            (Stage::Snacking(cafe), _) => self.snack(visitor, cafe, crowd),
            (Stage::Leaving, _) => return self.leave(visitor, crowd),
        }
        true
    }
}
