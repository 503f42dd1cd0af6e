//! Turns each character's first order, the why, into an intent, the what now.

use bevy::ecs::{prelude::*, system::SystemParam};

use super::{
    CharacterId, Item, Pastime, Piece, Place, Reason, Resident, State, Task,
    character::Hands,
    orders::{Clerk, Orders, Wait},
    roster::Roster,
    situation::{Goal, Handling, Situation, Verdict},
    tile_map::TileMap,
    walking::Walker,
};

/// Decided afresh every tick, so it is never saved.
#[derive(Component, Clone, Default, PartialEq)]
pub enum Intent {
    #[default]
    Stay,
    Walk {
        goal: Goal,
        if_no_way: Reason,
    },
    Handle(Handling),
    TakeSupply(Piece),
    Spend(Pastime),
    /// With their own id, by which those who act in the same tick take turns.
    Perform(CharacterId),
}

/// An order that ends makes way for the next in the same tick.
pub fn review_orders(world: &World, glance: Glance) -> Vec<(CharacterId, Verdict)> {
    let state = State::of(world);
    let mut verdicts = Vec::new();
    let everyone = state.resource::<Roster>().characters();
    let due = everyone.filter(|&(who, entity)| !glance.shows_no_change(who, entity));
    for resident in due.filter_map(|(who, _)| state.resident(who)) {
        let situation = Situation::new(state, resident);
        for (index, task) in resident.queue().enumerate() {
            let verdict = situation.verdict(task);
            let waits = index == 0 && resident.orders().waits_on(state.revision());
            let stands = match verdict {
                Verdict::End(Err(_)) => true,
                Verdict::End(Ok(())) => !resident.is_occupied(),
                _ => {
                    !resident.is_occupied()
                        && !waits
                        && !is_expecting_gift(state, resident, &verdict)
                }
            };
            let goes_on = stands && matches!(verdict, Verdict::End(_));
            verdicts.extend(stands.then_some((resident.id, verdict)));
            if !goes_on {
                break;
            }
        }
    }
    verdicts
}

/// Spares most of a crowd the full review.
#[derive(SystemParam)]
pub struct Glance<'w, 's> {
    roster: Res<'w, Roster>,
    map: Res<'w, TileMap>,
    characters: Query<'w, 's, (&'static Orders, &'static Walker, &'static Hands)>,
    items: Query<'w, 's, (&'static Item, &'static Place)>,
}

impl Glance<'_, '_> {
    /// In mid-step or waiting, only the end of an order is news. The commonest cannot have ended
    /// while their item lies free to take, or is being carried to where it belongs.
    fn shows_no_change(&self, who: CharacterId, entity: Entity) -> bool {
        let Ok((orders, walker, hands)) = self.characters.get(entity) else {
            return false;
        };
        let (item, destination) = match orders.current() {
            None => return true,
            _ if walker.step.is_none() && !orders.waits_on(self.map.revision) => return false,
            Some(Task::Go(_) | Task::Hurry(_)) => return true,
            Some(Task::PickUp(item)) => (item, None),
            Some(Task::Fetch { item, to, .. }) => (item, Some(to)),
            Some(_) => return false,
        };
        self.items.get(self.roster.item(item)).is_ok_and(|(item, place)| match *place {
            Place::On(tile) => {
                Some(tile) != destination && !hands.are_full() && item.design.kind.boost.is_none()
            }
            Place::HeldBy(holder) => holder == who && destination.is_some(),
            Place::Gone => false,
        })
    }
}

/// Givers in a ring could chase each other for ever, so a giver stands still for an earlier one.
fn is_expecting_gift(state: State, resident: Resident, verdict: &Verdict) -> bool {
    let receiver_of = |giver: Resident| match giver.orders().current() {
        Some(Task::Give { to, .. }) if giver.waiting_because().is_none() => state.resident(to),
        _ => None,
    };
    if !matches!(verdict, Verdict::Walk { .. }) {
        return false;
    }
    // The ring, if there is one, leads back here; its last member is the one to stand.
    let ring = std::iter::successors(receiver_of(resident), |&giver| receiver_of(giver));
    let mut ring = ring.take(resident.id.0 as usize + 1);
    ring.find(|member| member.id >= resident.id).is_some_and(|member| member.id == resident.id)
}

pub fn form_intents(
    In(verdicts): In<Vec<(CharacterId, Verdict)>>,
    roster: Res<Roster>,
    map: Res<TileMap>,
    mut characters: Query<(&mut Orders, &mut Intent)>,
    mut clerk: Clerk,
) {
    for (_, mut intent) in &mut characters {
        *intent = Intent::Stay;
    }
    for (who, verdict) in verdicts {
        let Ok((mut orders, mut intent)) = characters.get_mut(roster.character(who)) else {
            continue;
        };
        match verdict {
            Verdict::End(result) => clerk.end(who, &mut orders, result),
            Verdict::Wait(reason) => {
                clerk.stall(who, &mut orders, Wait { reason, revision: map.revision })
            }
            Verdict::Walk { goal, if_no_way } => *intent = Intent::Walk { goal, if_no_way },
            Verdict::Handle(handling) => *intent = Intent::Handle(handling),
            Verdict::TakeSupply(piece) => *intent = Intent::TakeSupply(piece),
            Verdict::Perform(_) => *intent = Intent::Perform(who),
            Verdict::Spend(pastime) => *intent = Intent::Spend(pastime),
        }
    }
}
