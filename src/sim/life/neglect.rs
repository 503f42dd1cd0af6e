//! What comes of staying miserable, in a house where moods have consequences.

use bevy::ecs::prelude::*;

use super::{friendship::remember, mood::FRIEND};
use crate::sim::{
    building::apply_edit,
    commands::{Edit, Order, Thing},
    world::{BEAT, CharacterId, Feelings, Memory, Reason, Resident, SimEvent, SimView, Temper},
};

/// Neglect builds up under this happiness.
pub const MISERABLE: u32 = 30;
/// From these happinesses up, they are content, and then delighted.
pub const CONTENT: u32 = 50;
pub const DELIGHTED: u32 = 75;
/// It wears off from this happiness up, so many times as fast.
pub const CHEERED: u32 = 40;
const FORGIVENESS: u64 = 4;

impl Resident<'_> {
    pub fn temper(self) -> Temper {
        self.get::<Feelings>().temper()
    }

    pub fn is_sulking(self) -> bool {
        self.temper() >= Temper::Sulking
    }

    pub fn is_refusing(self) -> bool {
        self.temper() >= Temper::Refusing
    }

    /// Until they move out, if they stay miserable.
    pub fn patience(self) -> u64 {
        Feelings::LAST_STRAW - self.get::<Feelings>().neglect
    }

    /// They still take an order that would do them good.
    pub fn check_willing(self, order: &Order) -> Result<(), Reason> {
        let is_willing = !self.is_refusing() || matches!(order, Order::Use(_) | Order::Enjoy(_));
        is_willing.then_some(()).ok_or_else(|| Reason::Refuses(self.name().into()))
    }
}

pub fn weigh_neglect(world: &mut World) {
    let residents = SimView::of(world).residents().filter(|resident| !resident.is_asleep());
    for (who, entity, happiness) in
        Vec::from_iter(residents.map(|it| (it.id, it.entity, it.happiness())))
    {
        let Some(mut feelings) = world.get_mut::<Feelings>(entity) else {
            continue;
        };
        let before = feelings.temper();
        feelings.neglect = match happiness {
            ..MISERABLE => (feelings.neglect + BEAT).min(Feelings::LAST_STRAW),
            MISERABLE..CHEERED => feelings.neglect,
            CHEERED.. => feelings.neglect.saturating_sub(BEAT * FORGIVENESS),
        };
        let temper = feelings.temper();
        if feelings.neglect == Feelings::LAST_STRAW {
            move_out(world, who);
        } else if temper > before || (temper < before && temper == Temper::Settled) {
            world.write_message(SimEvent::TemperChanged { who, temper });
        }
    }
}

/// It is no edit of the player's, so undo does not bring them back.
fn move_out(world: &mut World, who: CharacterId) -> Option<()> {
    let resident = SimView::of(world).resident(who)?;
    let from = resident.tile;
    for (friend, _) in Vec::from_iter(resident.friends().filter(|&(_, level)| level >= FRIEND)) {
        remember(world, friend, Memory::FriendLeft);
    }
    apply_edit(world, &mut Edit::Remove(Thing::Character(who, from, None)));
    world.write_message(SimEvent::MovedOut { who, from });
    Some(())
}
