//! Carrying out a claimed job, one ordinary order at a time.
//!
//! Each next order is worked out afresh from where things are, so anything may be moved, sold or
//! fetched by the player in the middle of a round.

use super::shift::Shift;
use crate::{
    catalogue::Need,
    grid::Tile,
    modes::library::{
        content::{balance::Balance, calendar::is_open, fittings::Purpose},
        layout::floorplan::{nearest_stand, steps_to},
        state::{
            library::LibraryEvent,
            staff::{Job, Round, Trait, Worker},
        },
    },
    path::MendedScent,
    sim::{
        CharacterId, Goal, HAND_SLOTS, ItemId, Mind, Needs, POINT, Place, SECOND, Task, TileMap,
        assign,
    },
};

/// The ticks that finding a copy on its shelf takes with a ladder near.
const SEARCHING_BY_LADDER: u64 = 5;
const SWEEPING: u64 = 120;
const MOPPING: u64 = 30;
pub const PUSHING: u64 = 120;
/// In points of a need.
const A_ROUND: u32 = 5;
const CHARM: i64 = 12;

impl Shift<'_> {
    /// Whoever is in the library works there.
    pub fn sync_staff(&mut self) {
        let present =
            Vec::from_iter(self.sim().residents().map(|who| (who.id, who.character().look)));
        self.library.staff.retain(|who, _| present.binary_search_by_key(who, |it| it.0).is_ok());
        present.into_iter().for_each(|(who, look)| {
            _ = self.library.staff.entry(who).or_insert_with(|| Worker::new(look))
        });
    }

    pub fn direct_staff(&mut self) {
        for who in Vec::from_iter(self.library.staff.keys().copied()) {
            self.direct(who);
        }
    }

    fn direct(&mut self, who: CharacterId) -> Option<()> {
        let resident = self.sim().resident(who)?;
        if resident.player_orders().next().is_some() {
            self.library.staff.get_mut(&who)?.round = None;
            return None;
        }
        self.is_at_leisure(resident).then_some(())?;
        let (here, entity, nature) =
            (resident.next_tile(), resident.entity, Trait::of(resident.character().look));
        let held = Vec::from_iter(
            resident
                .carrying()
                .iter()
                .copied()
                .filter(|it| self.library.collection.copies.contains_key(it)),
        );
        let (has_room, now) = (resident.carrying().len() < HAND_SLOTS, self.sim().ticks());
        // The player may have had them pick up what another had claimed.
        let others =
            self.library.staff.iter_mut().filter(|(other, _)| **other != who && !held.is_empty());
        for round in others.filter_map(|(_, worker)| worker.round.as_mut()) {
            round.copies.retain(|copy| !held.contains(copy));
        }
        let worker = self.library.staff.get_mut(&who)?;
        let mut round = worker
            .round
            .take()
            .or((!held.is_empty()).then(|| Round::of(Job::Shelve, held.clone())))?;
        if std::mem::replace(&mut round.held, held.len()) < held.len()
            && round.job != Job::Shelve
            && nature != Trait::Bookish
        {
            worker.busy_until = self.age
                + if self.plan.is_near(Purpose::Ladder, here) {
                    SEARCHING_BY_LADDER
                } else {
                    Balance::get().searching.into()
                };
        }
        if let Some(tile) = round.place.take_if(|&mut tile| {
            round.job == Job::Push && tile.apart(here) <= 1 && tile.floor == here.floor
        }) {
            self.library.nights.pushed.entry(tile).or_insert(self.age);
            worker.busy_until = self.age + PUSHING;
        }
        if let Some(tile) = round.place.take_if(|&mut tile| tile == here)
            && self.library.litter.remove(&tile)
        {
            worker.busy_until = self.age
                + if self.plan.places_for(Purpose::Mop).next().is_some() {
                    MOPPING
                } else {
                    SWEEPING
                };
        }
        if self.age < worker.busy_until {
            // They are not to wander off, or put the book down, meanwhile.
            self.world.get_mut::<Mind>(entity)?.thinks_at = now + SECOND / 2;
        } else if let Some(task) = self.next_task(&mut round, here, &held, has_room, nature) {
            assign(self.world, who, task);
        } else {
            return self.credit(who, nature);
        }
        self.library.staff.get_mut(&who)?.round = Some(round);
        Some(())
    }

    fn next_task(
        &mut self,
        round: &mut Round,
        here: Tile,
        held: &[ItemId],
        has_room: bool,
        nature: Trait,
    ) -> Option<Task> {
        if let Some(roller) = round.place.filter(|_| round.job == Job::Push) {
            let stand = nearest_stand(&self.plan.grid, &self.plan.way_out, roller);
            let is_due = !is_open(self.age) && self.plan.rollers.iter().any(|it| it[0] == roller);
            return stand.filter(|&it| is_due && self.has_way(here, it)).map(Task::Go);
        } else if let Some(litter) = round.place {
            let has_way = self.world.resource::<TileMap>().has_way(here, Goal::StandOn(litter));
            return (has_way && self.library.litter.contains(&litter)).then_some(Task::Go(litter));
        }
        let is_shelving = round.job == Job::Shelve;
        round.copies.retain(|&copy| {
            held.contains(&copy) || self.awaits_collection(copy, here, is_shelving).is_some()
        });
        let uncollected = round
            .copies
            .iter()
            .filter(|_| has_room)
            .filter_map(|&copy| Some((self.awaits_collection(copy, here, is_shelving)?, copy)));
        if let Some((_, copy)) = self.first_on_the_way(here, uncollected.collect()) {
            return Some(Task::PickUp(copy));
        }
        let wanted = Vec::from_iter(
            held.iter().filter_map(|&it| Some((self.library.collection.wanted_at(it)?, it))),
        );
        let stops = match wanted.is_empty() {
            true => held.iter().filter_map(|&copy| Some((self.home_for(copy)?, copy))).collect(),
            false => wanted,
        };
        let is_clear = |&(to, _): &(Tile, ItemId)| {
            self.has_way(here, to)
                && !self.plan.grid.is_walkable(to)
                && self.sim().check_item_may_lie(to).is_ok()
        };
        let stops = Vec::from_iter(stops.into_iter().filter(is_clear));
        let Some((to, item)) = self.first_on_the_way(here, stops) else {
            return held.first().copied().map(Task::Drop);
        };
        if nature == Trait::Charming
            && let Some(asker) =
                self.library.visitors.iter_mut().find(|it| it.request == Some(item))
        {
            asker.satisfaction += CHARM;
        }
        Some(Task::Fetch { item, to, onto_furniture: true })
    }

    /// Where it lies, if it is still to be moved and can be got to.
    fn awaits_collection(&self, copy: ItemId, here: Tile, is_shelving: bool) -> Option<Tile> {
        let (Place::On(at), record) =
            (self.sim().place(copy), self.library.collection.copies.get(&copy)?)
        else {
            return None;
        };
        let is_due = match record.wanted_at {
            Some(to) => !is_shelving && to != at && self.has_way(here, to),
            None => {
                is_shelving
                    && record.home != Some(at)
                    && (record.home.is_some_and(|it| self.has_way(here, it))
                        || (self.has_spare_shelf() && self.plan.steps_from_door(here).is_some()))
            }
        };
        (is_due && self.has_way(here, at)).then_some(at)
    }

    fn has_way(&self, from: Tile, to: Tile) -> bool {
        self.world.resource::<TileMap>().has_way(from, Goal::Reach(to))
    }

    /// The nearest by route.
    fn first_on_the_way(
        &mut self,
        here: Tile,
        stops: Vec<(Tile, ItemId)>,
    ) -> Option<(Tile, ItemId)> {
        if stops.iter().all(|(tile, _)| *tile == stops[0].0) {
            return stops.first().copied();
        }
        let scent = MendedScent::spread(&self.plan.grid, [here], &mut self.scratch.search);
        stops.into_iter().min_by_key(|&(tile, _)| steps_to(&self.plan.grid, &scent, tile))
    }

    /// The work is among books and people, so nobody needs a break for either.
    fn credit(&mut self, who: CharacterId, nature: Trait) -> Option<()> {
        let entity = self.sim().resident(who)?.entity;
        let mut needs = self.world.get_mut::<Needs>(entity)?;
        [Need::Reading, Need::Company]
            .into_iter()
            .for_each(|need| needs.fill(need, A_ROUND * POINT));
        let worker = self.library.staff.get_mut(&who)?;
        let before = worker.skill();
        worker.experience += 1 + u64::from(nature == Trait::Student);
        (worker.skill() > before).then(|| self.tell(LibraryEvent::Promoted(who)))
    }
}
