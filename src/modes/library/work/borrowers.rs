//! A borrower queues at a desk, and asks for a title for the staff to fetch.

use super::{shift::Shift, walking::Crowd};
use crate::{
    grid::Tile,
    modes::library::{
        content::fittings::Purpose,
        state::visitor::{Complaint, Stage, Visitor},
    },
    sim::{ItemId, Place, SECOND, best_of},
};

/// When choosing a desk, each round of those ahead is as bad as a walk of 16 steps.
const A_ROUND_AHEAD: i64 = -32;
const ABREAST: usize = 2;
/// How many titles they ask for before giving up, and how many with a catalogue by the desk.
const TRIES: u32 = 3;
const TRIES_WITH_CATALOGUE: u32 = 8;
/// Having asked, they will wait at least this long.
pub const PATIENCE_ON_ASKING: u64 = 25 * SECOND;
const STAMPING: u32 = 30;
const PAUSE: u32 = 15;
/// Less satisfied than this, they say why.
const GRUMBLING: i64 = 60;

impl Shift<'_> {
    pub fn join_queue(&mut self, visitor: &mut Visitor, crowd: &mut Crowd) {
        let desks = self.plan.desks.iter().filter_map(|desk| {
            let gain = A_ROUND_AHEAD * crowd.users_of(desk.tile) as i64 / desk.serves as i64;
            Some((desk.tile, gain, desk.steps(&self.plan.grid, visitor.tile)?))
        });
        match best_of(desks) {
            Some(desk) => {
                *crowd.users.entry(desk).or_default() += 1;
                visitor.begin(Stage::Queueing(desk));
            }
            None => self.give_up(visitor, Complaint::NoDesk),
        }
    }

    /// With so many `ahead` of them in the line.
    pub fn queue(&mut self, visitor: &mut Visitor, tile: Tile, ahead: usize, crowd: &mut Crowd) {
        let (grid, desk) = (&self.plan.grid, self.plan.desk_at(tile));
        let Some((desk, steps)) = desk.and_then(|it| Some((it, it.steps(grid, visitor.tile)?)))
        else {
            self.withdraw_request(visitor);
            return self.join_queue(visitor, crowd);
        };
        let (may_ask, next) =
            (ahead < desk.serves, crowd.way_down(self.plan, desk.way(grid), visitor.tile));
        let cause = if may_ask { Complaint::SlowFetch } else { Complaint::Queue };
        // Those for whom the line has no room hang back, each as far off as their turn.
        let place = desk.line.get(ahead / ABREAST).copied();
        let distance =
            place.and_then(|it| desk.steps(grid, it)).map_or(ahead / ABREAST, |it| it as usize + 2);
        if visitor.path.first() != place.as_ref() {
            visitor.path.clear();
        }
        let has_come = visitor.request.filter(|&copy| self.sim().place(copy) == Place::On(tile));
        match (has_come, next, place) {
            (Some(copy), ..) if steps <= 1 => self.borrow(visitor, copy),
            (Some(_), Some(next), _) => _ = self.step(visitor, next, crowd),
            _ if visitor.patience == 0
                && !visitor.request.is_some_and(|it| self.is_on_its_way(it)) =>
            {
                self.give_up(visitor, cause)
            }
            _ if may_ask && visitor.request.is_none() && steps as usize <= distance => {
                self.ask(visitor, tile)
            }
            (_, Some(next), _) if steps as usize > distance && visitor.path.is_empty() => {
                _ = self.step(visitor, next, crowd)
            }
            (.., Some(place)) if place != visitor.tile => {
                if self.walk_to(visitor, vec![place], crowd).is_none() {
                    self.give_up(visitor, Complaint::NoDesk);
                }
            }

            _ => {
                let before = (ahead / ABREAST).checked_sub(1).and_then(|it| desk.line.get(it));
                visitor.facing =
                    visitor.tile.direction_to(*before.unwrap_or(&tile)).unwrap_or(visitor.facing);
                self.wait(visitor, cause)
            }
        }
    }

    /// A point of satisfaction goes each second, or each other second with something to pass the time.
    pub fn wait(&mut self, visitor: &mut Visitor, cause: Complaint) {
        let is_amused = self.plan.is_near(Purpose::Patience, visitor.tile);
        visitor.satisfaction -= i64::from(self.chance(if is_amused { 12 } else { 25 }));
        visitor.patience += u64::from(is_amused) * u64::from(PAUSE / 2);
        if visitor.satisfaction < GRUMBLING {
            self.complain(visitor, cause);
        }
        visitor.stand_for(PAUSE);
    }

    /// Nobody leaves while a member of staff is seeing to their book.
    pub fn is_on_its_way(&self, copy: ItemId) -> bool {
        self.library
            .staff
            .values()
            .flat_map(|worker| &worker.round)
            .any(|round| round.copies.contains(&copy))
    }

    fn ask(&mut self, visitor: &mut Visitor, desk: Tile) {
        let tries =
            if self.plan.is_near(Purpose::Catalogue, desk) { TRIES_WITH_CATALOGUE } else { TRIES };
        let Some((copy, shelf)) = (0..tries).find_map(|_| self.look_up_a_title(visitor)) else {
            return self.give_up(visitor, Complaint::AllOut);
        };
        let counts = &mut self.library.ledger.today.counts;
        counts.fetches += 1;
        counts.fetch_steps += u64::from(self.plan.steps_from_desk(shelf).unwrap_or(0));
        self.place_request(visitor, copy, desk);
    }

    pub fn place_request(&mut self, visitor: &mut Visitor, copy: ItemId, at: Tile) {
        self.library.collection.set_wanted(copy, Some(at));
        (visitor.request, visitor.patience) =
            (Some(copy), visitor.patience.max(PATIENCE_ON_ASKING));
        visitor.stand_for(PAUSE);
    }

    /// The nearest copy of a title drawn by popularity, and its shelf.
    pub fn look_up_a_title(&mut self, visitor: &mut Visitor) -> Option<(ItemId, Tile)> {
        let title = self.draw_title()?;
        let copies = self.library.collection.copies_of(title).iter().filter_map(|&copy| {
            let shelf = self.on_offer(copy)?;
            Some((
                self.plan.steps_from_desk(shelf).or(self.plan.steps_from_door(shelf))?,
                copy,
                shelf,
            ))
        });
        let nearest = copies.min().map(|(_, copy, shelf)| (copy, shelf));
        if nearest.is_none() {
            let title = &mut self.library.collection.titles[title];
            title.misses = title.misses.saturating_add(1);
            *self.library.ledger.today.misses.entry(title.subject).or_default() += 1;
            visitor.satisfaction -= 5;
        }
        nearest
    }

    fn borrow(&mut self, visitor: &mut Visitor, copy: ItemId) {
        self.hand_to(visitor, copy);
        (visitor.request, visitor.is_served) = (None, true);
        visitor.begin(Stage::Leaving);
        visitor.stand_for(STAMPING);
    }
}
