//! Visitors coming in, and each going on with their visit.

use rand::{
    RngExt,
    seq::{IndexedRandom, IteratorRandom},
};

use super::{
    calendar::{HOUR, OPEN_TICKS},
    shift::Shift,
    visitor::{Complaint, Kind, Stage, Visitor},
    walking::Crowd,
};
use crate::{
    catalogue::{Dye, Look},
    grid::{Direction, Tile},
    sim::{DAY_TICKS, SECOND},
};

/// Any more are turned away at the door.
pub const MOST_PRESENT: usize = 10_000;
/// The last come in this long after opening.
const LAST_ENTRY: u64 = OPEN_TICKS - 2 * HOUR;

impl Shift<'_> {
    /// They come thickest in the middle of the day.
    pub fn admit(&mut self) {
        let along = 1000 * (self.age % DAY_TICKS + 1).min(LAST_ENTRY) / LAST_ENTRY;
        let come = (along + along * along * (3000 - 2 * along) / 1_000_000) / 2;
        for kind in Kind::ALL {
            let ledger = &self.library.ledger;
            let due = (ledger.expected[kind as usize] * come + 500) / 1000;
            for _ in ledger.today.counts.arrived[kind as usize]..due {
                match self.plan.entrances.choose(&mut self.rng) {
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
        let seconds =
            [50, 30, 60, 600][kind as usize] * (125 - ledger.reputation.min(100) / 2) / 100;
        let mut visitor = Visitor {
            number,
            kind,
            look: Look::everyday().choose(&mut self.rng).unwrap_or(Look::nth(0)),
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
