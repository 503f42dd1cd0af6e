//! The wishes that are open, and the hearts that granting them has earned.

use bevy::ecs::prelude::*;

use super::{
    day_stats::DayStats,
    events::HouseEvent,
    ladder::GoalLadder,
    milestones::Measure,
    wish::{Want, Wish, count_of},
};
use crate::{
    catalogue::Need,
    sim::{
        BEAT, Built, DAY_TICKS, Feelings, ItemId, Lockable, Memory, Place, Resident, SECOND,
        SimEvent, SimView, URGENT, remember,
    },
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
            Some(resident) if sim.has_moods() && self.is_too_urgent(resident) => Fate::Missed,
            Some(resident) if sim.has_moods() && resident.is_asleep() => Fate::Slept,
            _ => Fate::Open,
        }
    }

    /// They had better go and get it themselves.
    fn is_too_urgent(self, resident: Resident) -> bool {
        Need::ALL.into_iter().any(|need| is_awaited(resident, need) && resident.need(need) < URGENT)
    }
}

enum Fate {
    Open,
    /// Its time does not run while they sleep.
    Slept,
    Granted,
    Missed,
    /// It can no longer be granted, so it does not count as missed.
    Withdrawn,
}

#[derive(Resource, Clone)]
pub struct Wishes {
    pub open: Vec<Wish>,
    /// Wishes for pieces that were granted in the last day, each `made_at` the time that it was.
    pub granted: Vec<Wish>,
    /// The age of the house at which the next is due.
    pub next_at: u64,
    /// All that have been earned, whether or not they have been spent.
    pub hearts: u32,
}

impl Default for Wishes {
    fn default() -> Self {
        Self { open: Vec::new(), granted: Vec::new(), next_at: FIRST_WISH, hearts: 0 }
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
            Fate::Slept => world
                .resource_mut::<Wishes>()
                .open
                .push(Wish { made_at: wish.made_at.saturating_add(BEAT), ..wish }),
            Fate::Granted => {
                let granted = Wish { made_at: SimView::of(world).age(), ..wish };
                let mut wishes = world.resource_mut::<Wishes>();
                wishes.granted.extend(matches!(wish.want, Want::Piece { .. }).then_some(granted));
                wishes.earn(wish.hearts());
                remember(world, wish.who, Memory::WishGranted);
                world.resource_mut::<GoalLadder>().count(Measure::Wishes);
                world.resource_mut::<DayStats>().today.wishes_met += 1;
                world.write_message(SimEvent::from(HouseEvent::WishGranted(wish)));
            }
            Fate::Missed => {
                remember(world, wish.who, Memory::WishMissed);
                world.resource_mut::<DayStats>().today.wishes_missed += 1;
                world.write_message(SimEvent::from(HouseEvent::WishMissed(wish)));
            }
            Fate::Withdrawn => {}
        }
    }
}

/// A wish whose piece goes again within a day gives back all that it earned, and is open once more.
pub fn take_back_undone(world: &mut World) {
    for wish in std::mem::take(&mut world.resource_mut::<Wishes>().granted) {
        let sim = SimView::of(world);
        let age = sim.age();
        let Some(resident) =
            sim.resident(wish.who).filter(|_| age.saturating_sub(wish.made_at) < DAY_TICKS)
        else {
            continue;
        };
        if wish.is_granted(resident) {
            world.resource_mut::<Wishes>().granted.push(wish);
            continue;
        }
        let (entity, reopened) =
            (resident.entity, wish_of(resident).is_none().then_some(Wish { made_at: age, ..wish }));
        let mut wishes = world.resource_mut::<Wishes>();
        wishes.hearts = wishes.hearts.saturating_sub(wish.hearts());
        wishes.open.extend(reopened);
        world
            .resource_mut::<GoalLadder>()
            .deeds
            .entry(Measure::Wishes)
            .and_modify(|it| *it = it.saturating_sub(1));
        let today = &mut world.resource_mut::<DayStats>().today;
        today.wishes_met = today.wishes_met.saturating_sub(1);
        if let Some(mut feelings) = world.get_mut::<Feelings>(entity) {
            feelings.memories.remove(&Memory::WishGranted);
        }
        world.write_message(SimEvent::from(HouseEvent::WishUndone(wish)));
    }
}

/// A piece that is built grants a wish even in place of an old one. One that undo brings back does not.
pub fn note_building(built: On<Built>, mut commands: Commands) {
    let (kinds, is_undo) =
        (Vec::from_iter(built.pieces.iter().map(|piece| piece.kind)), built.is_undo);
    commands.queue(move |world: &mut World| {
        let mut wishes = world.resource::<Wishes>().clone();
        for wish in wishes.open.iter_mut().chain(&mut wishes.granted) {
            let Want::Piece { kind, had } = &mut wish.want else {
                continue;
            };
            match kinds.iter().filter(|&added| added == kind).count() {
                0 => {}
                added if is_undo => *had = had.saturating_add(added),
                added => *had = count_of(SimView::of(world), *kind).saturating_sub(added).min(*had),
            }
        }
        world.insert_resource(wishes);
    });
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
