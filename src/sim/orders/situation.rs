//! A resident's surroundings, as they are or as a forecast supposes that they will be.

use super::verdict::Verdict;
use crate::{
    grid::Tile,
    path::{Boost, Boosts, Gait, Route},
    sim::world::{
        CharacterId, Goal, HAND_SLOTS, Handling, ItemId, Piles, Place, Reason, Resident, SimView,
    },
};

pub struct Situation<'w> {
    pub sim: SimView<'w>,
    pub resident: Resident<'w>,
    pub here: Tile,
    pub gait: Gait,
    supposed: Vec<Handling>,
    pub(super) supposed_supplies: usize,
}

impl<'w> Situation<'w> {
    pub fn new(sim: SimView<'w>, resident: Resident<'w>) -> Self {
        Self {
            sim,
            resident,
            here: resident.tile,
            gait: resident.walker().gait,
            supposed: Vec::new(),
            supposed_supplies: 0,
        }
    }

    pub fn suppose(&mut self, handling: Handling) {
        self.supposed.push(handling);
    }

    pub fn suppose_supply(&mut self) {
        self.supposed_supplies += 1;
    }

    pub fn suppose_served(&mut self) {
        self.supposed_supplies -= 1;
    }

    pub fn suppose_used_up(&mut self, item: ItemId) {
        self.suppose(Handling { item, from: self.place(item), to: Place::Gone, ends_order: true });
    }

    /// Gives the ticks that the walk takes.
    pub fn suppose_walk(&mut self, route: &Route) -> u64 {
        let steps = route.tiles()[1..].iter().map(|&tile| {
            let ticks = self.gait.step(self.sim.grid().flags(tile));
            self.suppose_arrival(tile);
            u64::from(ticks)
        });
        steps.sum()
    }

    pub fn suppose_arrival(&mut self, tile: Tile) {
        self.here = tile;
        for &item in self.sim.items_on(tile) {
            if let Some(boost) = self.boost_left(item) {
                self.gait.take(boost);
                self.suppose_used_up(item);
            }
        }
    }

    pub fn boosts(&self) -> Boosts {
        self.sim.resource::<Piles>().boosts(|item| self.boost_left(item))
    }

    fn boost_left(&self, item: ItemId) -> Option<Boost> {
        self.sim.boost_of(item).filter(|_| !self.is_gone(item))
    }

    pub fn is_gone(&self, item: ItemId) -> bool {
        self.place(item) == Place::Gone
    }

    pub fn is_at(&self, goal: Goal) -> bool {
        goal.tiles(self.sim.grid()).contains(&self.here)
    }

    /// Nobody walks who need not.
    pub(super) fn once_at(&self, goal: Goal, verdict: Verdict, if_no_way: Reason) -> Verdict {
        if self.is_at(goal) { verdict } else { Verdict::Walk { goal, if_no_way } }
    }

    pub(super) fn check_free_hand(&self, resident: Resident) -> Result<(), Reason> {
        let hands = Place::HeldBy(resident.id);
        let gained = self.supposed.iter().filter(|handling| handling.to == hands).count();
        let lost = self.supposed.iter().filter(|handling| handling.from == hands).count();
        let supplied = if resident.id == self.resident.id { self.supposed_supplies } else { 0 };
        match resident.carrying().len() + supplied + gained - lost < HAND_SLOTS {
            true => Ok(()),
            false => Err(Reason::HandsFull(resident.name().into())),
        }
    }

    pub fn carried(&self) -> impl Iterator<Item = ItemId> {
        let handled = self.supposed.iter().map(|handling| handling.item);
        self.resident.carrying().iter().copied().chain(handled).filter(|&item| self.holds(item))
    }

    pub(super) fn holds(&self, item: ItemId) -> bool {
        self.place(item) == Place::HeldBy(self.resident.id)
    }

    pub(super) fn place(&self, item: ItemId) -> Place {
        let latest = self.supposed.iter().rfind(|handling| handling.item == item);
        latest.map_or_else(|| self.sim.place(item), |handling| handling.to)
    }

    pub(super) fn name_of(&self, who: CharacterId) -> String {
        self.sim.character(who).name.clone()
    }
}
