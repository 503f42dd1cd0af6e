//! Turns each character's first order, the why, into an intent, the what now.

use bevy::ecs::prelude::*;

use super::{outcomes::OrderOutcomes, situation::Situation, verdict::Verdict};
use crate::sim::world::{
    Active, CharacterId, Intent, Orders, Resident, Roster, SimView, Task, TileMap, Wait,
};

/// In a small game everyone's orders are reviewed in every tick.
pub fn activate_everyone(
    roster: Res<Roster>,
    mut active: ResMut<Active>,
    mut intents: Query<&mut Intent>,
) {
    (active.to_review, active.entities) = roster.characters.present().unzip();
    intents.iter_mut().for_each(|mut intent| *intent = Intent::Stay);
}

/// An order that ends makes way for the next in the same tick.
pub fn review_orders(world: &World) -> Vec<(CharacterId, Verdict)> {
    let sim = SimView::of(world);
    let mut verdicts = Vec::new();
    for resident in sim.resource::<Active>().to_review.iter().filter_map(|&who| sim.resident(who)) {
        let situation = Situation::new(sim, resident);
        for (index, task) in resident.queue().enumerate() {
            let verdict = situation.verdict(task);
            let waits = index == 0 && resident.orders().waits_on(sim.revision());
            let stands = match verdict {
                Verdict::End(Err(_)) => true,
                Verdict::End(Ok(())) => !resident.is_occupied(),
                _ => {
                    !resident.is_occupied() && !waits && !is_expecting_gift(sim, resident, &verdict)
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

/// Givers in a ring could chase each other for ever, so a giver stands still for an earlier one.
fn is_expecting_gift(sim: SimView, resident: Resident, verdict: &Verdict) -> bool {
    let receiver_of = |giver: Resident| match giver.orders().current() {
        Some(Task::Give { to, .. }) if giver.waiting_because().is_none() => sim.resident(to),
        _ => None,
    };
    if !matches!(verdict, Verdict::Walk { .. }) {
        return false;
    }
    // The ring, if there is one, leads back here; its last member is the one to stand.
    let ring = std::iter::successors(receiver_of(resident), |&giver| receiver_of(giver));
    let mut ring = ring.take(sim.residents().len());
    ring.find(|member| member.id >= resident.id).is_some_and(|member| member.id == resident.id)
}

pub fn form_intents(
    In(verdicts): In<Vec<(CharacterId, Verdict)>>,
    roster: Res<Roster>,
    map: Res<TileMap>,
    mut characters: Query<(&mut Orders, &mut Intent)>,
    mut outcomes: OrderOutcomes,
) {
    for (who, verdict) in verdicts {
        let Ok((mut orders, mut intent)) = characters.get_mut(roster.character(who)) else {
            continue;
        };
        match verdict {
            Verdict::End(result) => outcomes.end(who, &mut orders, result),
            Verdict::Wait(reason) => {
                outcomes.stall(who, &mut orders, Wait { reason, revision: map.revision })
            }
            Verdict::Rethink(task) => orders.rethink(task),
            Verdict::Walk { goal, if_no_way } => *intent = Intent::Walk { goal, if_no_way },
            Verdict::Handle(handling) => *intent = Intent::Handle(handling),
            Verdict::TakeSupply(piece) => *intent = Intent::TakeSupply(piece),
            Verdict::Perform(_) => *intent = Intent::Perform(who),
            Verdict::Spend(pastime) => *intent = Intent::Spend(pastime),
        }
    }
}
