//! The wishes that are open, and the hearts that granting them has earned.

use bevy::ecs::prelude::*;
use serde::{Deserialize, Serialize};

use super::{Ladder, SECOND, diary::Diary};
use crate::{
    catalogue::{FurnitureKind, ItemKind, Measure},
    sim::{CharacterId, ItemId, Place, Resident, SimEvent, SimView},
};

const FIRST_WISH: u64 = 12 * SECOND;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Wish {
    pub who: CharacterId,
    pub want: Want,
    /// The age of the house when it was made.
    pub(super) made_at: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Want {
    /// Granted when they hold it.
    Item(ItemId),
    /// Granted when they hold anything that meets the same need.
    Refreshment(ItemKind),
    /// Granted when the house has more of them than it `had`.
    Piece { kind: FurnitureKind, had: usize },
}

impl Wish {
    /// How long every wish stays open.
    pub const TICKS: u64 = 120 * SECOND;

    pub fn hearts(self) -> u32 {
        match self.want {
            Want::Item(_) | Want::Refreshment(_) => 2,
            Want::Piece { .. } => 1,
        }
    }

    pub fn ticks_left(self, sim: SimView) -> u64 {
        Self::TICKS.saturating_sub(sim.age().saturating_sub(self.made_at))
    }

    pub(super) fn is_granted(self, resident: Resident) -> bool {
        let sim = resident.sim;
        match self.want {
            Want::Item(item) => resident.carrying().contains(&item),
            Want::Refreshment(kind) => {
                let mut held = resident.carrying().iter().map(|&item| sim.item(item).design.kind);
                held.any(|held| held.meets() == kind.meets())
            }
            Want::Piece { kind, had } => sim.count_of(kind) > had,
        }
    }

    fn fate(self, sim: SimView) -> Fate {
        let is_impossible = match self.want {
            Want::Item(item) => sim.place(item) == Place::Gone,
            Want::Refreshment(_) => false,
            Want::Piece { kind, .. } => sim.lock_on_kind(kind).is_some(),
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

#[derive(Resource, Clone, Serialize, Deserialize)]
pub struct Wishes {
    pub open: Vec<Wish>,
    /// The age of the house at which the next is due.
    pub(super) next_at: u64,
    hearts: u32,
}

impl Default for Wishes {
    fn default() -> Self {
        Self { open: Vec::new(), next_at: FIRST_WISH, hearts: 0 }
    }
}

impl Wishes {
    pub(super) fn earn(&mut self, hearts: u32) {
        self.hearts = self.hearts.saturating_add(hearts);
    }
}

pub fn settle_wishes(world: &mut World) {
    for wish in std::mem::take(&mut world.resource_mut::<Wishes>().open) {
        match wish.fate(SimView::of(world)) {
            Fate::Open => world.resource_mut::<Wishes>().open.push(wish),
            Fate::Granted => {
                world.resource_mut::<Wishes>().earn(wish.hearts());
                world.resource_mut::<Ladder>().count(Measure::Wishes);
                world.resource_mut::<Diary>().today.wishes_met += 1;
                world.write_message(SimEvent::WishGranted(wish));
            }
            Fate::Missed => {
                world.resource_mut::<Diary>().today.wishes_missed += 1;
                world.write_message(SimEvent::WishMissed(wish));
            }
            Fate::Withdrawn => {}
        }
    }
}

impl<'w> SimView<'w> {
    /// Oldest first.
    pub fn wishes(self) -> &'w [Wish] {
        &self.resource::<Wishes>().open
    }

    pub fn hearts(self) -> u32 {
        self.resource::<Wishes>().hearts
    }

    pub(super) fn count_of(self, kind: FurnitureKind) -> usize {
        self.furniture().filter(|piece| piece.kind == kind).count()
    }
}

impl Resident<'_> {
    pub fn wish(self) -> Option<Wish> {
        self.sim.wishes().iter().copied().find(|wish| wish.who == self.id)
    }
}
