//! The wishes that are open, and the hearts that granting them has earned.

use bevy::ecs::prelude::*;

use super::{
    day_stats::DayStats,
    events::HouseEvent,
    ladder::GoalLadder,
    milestones::Measure,
    wish::{Want, Wish},
};
use crate::{
    catalogue::Need,
    sim::{ItemId, Lockable, Place, Resident, SECOND, SimEvent, SimView},
};

const FIRST_WISH: u64 = 12 * SECOND;

impl Wish {
    fn fate(self, sim: SimView) -> Fate {
        let is_impossible = match self.want {
            Want::Item(item) => sim.place(item) == Place::Gone,
            Want::Refreshment(_) => false,
            Want::Piece { kind, .. } => sim.lock_on(Lockable::Piece(kind)).is_some(),
        };
        match sim.resident(self.who) {
            Some(resident) if self.is_granted(resident) => Fate::Granted,
            None => Fate::Withdrawn,
            _ if is_impossible => Fate::Withdrawn,
            _ if self.ticks_left(sim) == 0 => Fate::Missed,
            _ => Fate::Open,
        }
    }
}

enum Fate {
    Open,
    Granted,
    Missed,
    /// It can no longer be granted, so it does not count as missed.
    Withdrawn,
}

#[derive(Resource, Clone)]
pub struct Wishes {
    pub open: Vec<Wish>,
    /// The age of the house at which the next is due.
    pub next_at: u64,
    pub hearts: u32,
}

impl Default for Wishes {
    fn default() -> Self {
        Self { open: Vec::new(), next_at: FIRST_WISH, hearts: 0 }
    }
}

impl Wishes {
    pub fn earn(&mut self, hearts: u32) {
        self.hearts = self.hearts.saturating_add(hearts);
    }
}

pub fn settle_wishes(world: &mut World) {
    for wish in std::mem::take(&mut world.resource_mut::<Wishes>().open) {
        match wish.fate(SimView::of(world)) {
            Fate::Open => world.resource_mut::<Wishes>().open.push(wish),
            Fate::Granted => {
                world.resource_mut::<Wishes>().earn(wish.hearts());
                world.resource_mut::<GoalLadder>().count(Measure::Wishes);
                world.resource_mut::<DayStats>().today.wishes_met += 1;
                world.write_message(SimEvent::from(HouseEvent::WishGranted(wish)));
            }
            Fate::Missed => {
                world.resource_mut::<DayStats>().today.wishes_missed += 1;
                world.write_message(SimEvent::from(HouseEvent::WishMissed(wish)));
            }
            Fate::Withdrawn => {}
        }
    }
}

/// Oldest first.
pub fn open_wishes(sim: SimView<'_>) -> &[Wish] {
    &sim.resource::<Wishes>().open
}

pub fn hearts(sim: SimView) -> u32 {
    sim.resource::<Wishes>().hearts
}

pub fn wish_of(resident: Resident) -> Option<Wish> {
    open_wishes(resident.sim).iter().copied().find(|wish| wish.who == resident.id)
}

/// What is wished for is left for the player to bring.
pub fn wished_items(sim: SimView) -> Vec<ItemId> {
    let wanted = |wish: &Wish| match wish.want {
        Want::Item(item) => Some(item),
        _ => None,
    };
    open_wishes(sim).iter().filter_map(wanted).collect()
}

/// Someone who has wished for a drink does not go and get one.
pub fn is_awaited(resident: Resident, need: Need) -> bool {
    let want = wish_of(resident).map(|wish| wish.want);
    matches!(want, Some(Want::Refreshment(kind)) if kind.meets() == Some(need))
}
