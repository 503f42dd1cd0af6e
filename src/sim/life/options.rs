//! The ways to meet a need that a resident can get to.

use rand::{RngExt, rngs::Xoshiro256PlusPlus};

use super::{
    claims::{Claim, Claims},
    worth::Weighing,
};
use crate::{
    catalogue::{Activity, FurnitureKind, Need, Offer},
    grid::Tile,
    path::BreadthFirst,
    sim::commands::Rules,
    sim::world::{CLOSEST, Feelings, ItemId, Pastime, Resident, SimView, Task, nearby},
};

/// An option's worth is its gain and these, in points of a need.
const FAVOURITE: i64 = 15;
const LEFTOVER: i64 = 12;
const JITTER: i64 = 20;

/// How many steps past the nearest option a better one is still looked for.
const DETOUR: u32 = 16;
/// How far a snack or a book is carried to a seat.
const SEAT_RANGE: u32 = 8;

/// How far they look for somewhere to put a thing down, where they do not look everywhere.
const SURFACE_RANGE: u32 = 24;
/// With less rest than this, they go to bed by day too.
const EXHAUSTED: u32 = 30;

pub enum Choice {
    Free(Task),
    /// There is something, but it is taken or this is not the time for it.
    NotNow,
    Nothing,
}

struct Candidate {
    task: Task,
    offer: Offer,
    bonus: i64,
    is_available: bool,
}

/// What one thought has to go on: a search from the resident, or else the shared scents.
pub struct Options<'a> {
    sim: SimView<'a>,
    resident: Resident<'a>,
    flood: &'a BreadthFirst,
    reserved: Vec<ItemId>,
}

impl<'a> Options<'a> {
    /// Call `prepare_choices` first.
    pub fn around(resident: Resident<'a>, search: &'a mut BreadthFirst) -> Self {
        let sim = resident.sim;
        let reach = match (sim.chooses_by_scent(), resident.carrying()) {
            (false, _) => u32::MAX,
            (true, []) => 0,
            (true, _) => SURFACE_RANGE,
        };
        search.flood_within(sim.grid(), [resident.next_tile()], reach);
        let reserved =
            sim.resource::<Rules>().reserved_items.iter().flat_map(|rule| rule(sim)).collect();
        Self { sim, resident, flood: search, reserved }
    }

    fn searched(&self) -> impl Iterator<Item = (Tile, u32)> + use<'a> {
        nearby(self.sim.grid(), self.flood)
    }

    /// Where there may be a way to meet any of these needs, nearest first, with the steps to it.
    pub fn tiles(&self, needs: &[Need]) -> Box<dyn Iterator<Item = (Tile, u32)> + 'a> {
        if !self.sim.chooses_by_scent() {
            return Box::new(self.searched());
        }
        let mut leads = Vec::from_iter(needs.iter().flat_map(|&need| self.leads(need)));
        leads.sort_by_key(|&(tile, steps)| (steps, tile));
        leads.dedup();
        Box::new(leads.into_iter())
    }

    fn leads(&self, need: Need) -> Vec<(Tile, u32)> {
        let mut leads = Vec::from_iter(self.resident.leads_to_furniture(need));
        let most = leads.iter().map(|(_, steps)| steps + DETOUR).min().unwrap_or(u32::MAX);
        let is_free = |tile| {
            self.moving_on(tile).any(|it| it.offer.activity.need() == need && self.is_open(&it))
        };
        leads.extend(self.resident.lead_to_moving(need, most, is_free));
        leads
    }

    /// Leads are only to what is free, so they do not tell of what is worth waiting for.
    fn is_worth_waiting(&self, need: Need) -> bool {
        let is_in_use = |kind: FurnitureKind| {
            kind.meets() == Some(need) && self.sim.resource::<Claims>().spots_taken(kind) > 0
        };
        self.sim.chooses_by_scent()
            && (FurnitureKind::all().any(is_in_use)
                || self.resident.lead_to_moving(need, u32::MAX, |_| true).is_some())
    }

    fn is_claimed(&self, claim: Claim) -> bool {
        self.sim.resource::<Claims>().holds(claim)
            || matches!(claim, Claim::Item(item) if self.reserved.contains(&item))
    }

    pub fn is_unclaimed(&self, task: Task) -> bool {
        !self.sim.claims_of(task).any(|claim| self.is_claimed(claim))
    }

    fn is_open(&self, candidate: &Candidate) -> bool {
        candidate.is_available && self.is_unclaimed(candidate.task)
    }

    pub fn best_for(&self, need: Need, rng: &mut Xoshiro256PlusPlus) -> Choice {
        let (mut weighing, mut is_any_taken, mut horizon) = (Weighing::default(), false, u32::MAX);
        for (tile, steps) in self.tiles(&[need]) {
            if steps > horizon {
                break;
            }
            for candidate in self.on(tile).filter(|found| found.offer.activity.need() == need) {
                if !self.is_open(&candidate) {
                    is_any_taken = true;
                    continue;
                }
                // At bedtime a bed is worth any walk.
                if need != Need::Rest || !self.resident.is_past_bedtime() {
                    horizon = horizon.min(steps + DETOUR);
                }
                let gain =
                    i64::from(candidate.offer.gain) + candidate.bonus + rng.random_range(0..JITTER);
                weighing.weigh(candidate.task, gain, steps);
            }
        }
        match weighing.best() {
            Some(task) => Choice::Free(task),
            None if is_any_taken || self.is_worth_waiting(need) => Choice::NotNow,
            None => Choice::Nothing,
        }
    }

    pub fn free_seat(&self) -> Option<Tile> {
        let near = self.searched().take_while(|&(_, steps)| steps <= SEAT_RANGE);
        near.map(|(tile, _)| tile).find(|&tile| {
            self.sim.spot_at(tile).is_some_and(|spot| {
                spot.piece.kind.is_for(Activity::Sit) && !self.is_claimed(Claim::Spot(spot))
            })
        })
    }

    pub fn free_bed(&self) -> Option<Task> {
        let pieces = self.tiles(&[Need::Rest]).filter_map(|(tile, _)| self.furniture_on(tile));
        pieces.map(|piece| piece.task).find(|&task| task.is_sleep() && self.is_unclaimed(task))
    }

    /// The nearest table, counter or bookcase with nothing on it.
    pub fn clear_surface(&self) -> Option<Tile> {
        self.searched().map(|(tile, _)| tile).find(|&tile| {
            let kind = self.sim.spot_at(tile).map(|spot| spot.piece.kind);
            kind.is_some_and(|kind| kind.surface && !kind.is_seat_or_bed())
                && self.sim.items_on(tile).is_empty()
        })
    }

    fn on(&self, tile: Tile) -> impl Iterator<Item = Candidate> {
        self.furniture_on(tile).into_iter().chain(self.moving_on(tile))
    }

    /// The items and the people.
    fn moving_on(&self, tile: Tile) -> impl Iterator<Item = Candidate> {
        let others = || {
            self.sim
                .standing_between(tile, tile)
                .filter(|&(_, who)| who != self.resident.id)
                .filter_map(|(_, who)| self.sim.resident(who))
        };
        let lying = self.sim.items_on(tile).iter().map(|&item| (item, true));
        let carried = others().flat_map(|other| other.carrying()).map(|&item| (item, false));
        let items = lying.chain(carried).filter_map(|(item, is_available)| {
            let kind = self.sim.item(item).design.kind;
            let is_favourite = self.resident.character().favourite_items().contains(&kind);
            let bonus =
                FAVOURITE * i64::from(is_favourite) + LEFTOVER * i64::from(kind.is_refreshment());
            Some(Candidate { task: Task::PickUp(item), offer: kind.offer?, bonus, is_available })
        });
        let company = others().map(|other| Candidate {
            task: Task::Chat(other.id),
            offer: Pastime::chat(other.id).offer,
            bonus: self.liking_for(other),
            is_available: other.would_chat(),
        });
        items.chain(company)
    }

    /// Where moods count, a friend is worth a longer walk.
    fn liking_for(&self, other: Resident) -> i64 {
        let friendship = self.resident.get::<Feelings>().friendship(other.id);
        if self.sim.has_moods() {
            FAVOURITE * i64::from(friendship) / i64::from(CLOSEST)
        } else {
            0
        }
    }

    fn furniture_on(&self, at: Tile) -> Option<Candidate> {
        let kind = self.sim.spot_at(at)?.piece.kind;
        let offer = kind.offer.or_else(|| kind.supplies.first()?.offer)?;
        let is_favourite = self.resident.character().favourite_furniture().contains(&kind);
        let is_sleepy =
            self.resident.is_past_bedtime() || self.resident.need(Need::Rest) < EXHAUSTED;
        Some(Candidate {
            task: Task::Use { kind, at },
            offer,
            bonus: FAVOURITE * i64::from(is_favourite),
            is_available: offer.activity != Activity::Sleep || is_sleepy,
        })
    }
}

impl Resident<'_> {
    fn would_chat(self) -> bool {
        match self.orders().current() {
            _ if self.orders().are_players() => false,
            Some(Task::Chat(_)) => false,
            Some(task) if task.is_sleep() => false,
            Some(_) => self.pastime_ticks() > 0,
            None => true,
        }
    }
}
