//! Friendships, which grow by talk and by gifts.

use bevy::ecs::prelude::*;

use super::mood::FRIEND;
use crate::sim::world::{CharacterId, Feelings, ItemId, Memory, Place, Roster, SimEvent, SimView};

const CHAT: u32 = 4;
/// More for a chat between two who share a favourite, and for the gift of one.
const IN_COMMON: u32 = 3;
const GIFT: u32 = 12;

/// Nobody warms to someone who is sulking, nor they to anyone.
pub fn talk(world: &mut World, pair: [CharacterId; 2]) {
    let sim = SimView::of(world);
    if pair.iter().any(|&who| sim.resident(who).is_none_or(|it| it.is_sulking())) {
        return;
    }
    let [one, other] = pair.map(|who| sim.character(who));
    let is_shared =
        one.favourite_furniture().iter().any(|it| other.favourite_furniture().contains(it))
            || one.favourite_items().iter().any(|it| other.favourite_items().contains(it));
    draw_closer(world, pair, CHAT + IN_COMMON * u32::from(is_shared));
}

pub fn notice_gifts(mut events: MessageReader<SimEvent>, mut commands: Commands) {
    for event in events.read() {
        if let SimEvent::Handled { item, from: Place::HeldBy(giver), to: Place::HeldBy(taker) } =
            *event
        {
            commands.queue(move |world: &mut World| _ = receive(world, item, [giver, taker]));
        }
    }
}

/// A gift counts only once the last has been forgotten, so passing one to and fro gains little.
fn receive(world: &mut World, item: ItemId, pair @ [_, taker]: [CharacterId; 2]) -> Option<()> {
    let sim = SimView::of(world);
    let taker = sim
        .resident(taker)
        .filter(|it| !it.get::<Feelings>().has_in_mind(Memory::Present, sim.age()))?;
    let is_favourite = taker.character().favourite_items().contains(&sim.item(item).design.kind);
    remember(world, taker.id, Memory::Present);
    draw_closer(world, pair, GIFT + IN_COMMON * u32::from(is_favourite));
    Some(())
}

fn draw_closer(world: &mut World, pair @ [one, other]: [CharacterId; 2], points: u32) {
    let mut are_new_friends = false;
    for (who, whom) in [(one, other), (other, one)] {
        if let Some(mut feelings) =
            world.get_mut::<Feelings>(world.resource::<Roster>().character(who))
        {
            let before = feelings.friendship(whom);
            feelings.befriend(whom, points);
            are_new_friends |= before < FRIEND && feelings.friendship(whom) >= FRIEND;
        }
    }
    world.write_message_batch(are_new_friends.then_some(SimEvent::BecameFriends(pair)));
}

pub fn remember(world: &mut World, who: CharacterId, memory: Memory) {
    let age = SimView::of(world).age();
    if let Some(mut feelings) = world.get_mut::<Feelings>(world.resource::<Roster>().character(who))
    {
        feelings.remember(memory, age);
    }
}
