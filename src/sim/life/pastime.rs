//! Eating, sitting, sleeping, reading, chatting and playing.

use bevy::ecs::prelude::*;

use crate::{
    catalogue::Offer,
    sim::{
        orders::{OrderOutcomes, Situation, Verdict},
        world::{
            Character, CharacterId, Intent, ItemMover, Life, Mind, Needs, Orders, POINT, Pastime,
            Position, Resident, Roster, Task, Walker, in_turn,
        },
    },
};

impl<'w> Resident<'w> {
    pub fn pastime(self) -> Option<Pastime> {
        let task = self.orders().current().filter(|_| self.pastime_ticks() > 0)?;
        match Situation::new(self.sim, self).verdict(task) {
            Verdict::Spend(pastime) => Some(pastime),
            _ => None,
        }
    }

    /// How long the pastime has gone on.
    pub fn pastime_ticks(self) -> u32 {
        self.orders().spent
    }

    /// Who is chatting to them.
    pub fn speaker(self) -> Option<Resident<'w>> {
        self.sim.residents().find(|other| {
            other.pastime_ticks() > 0 && other.orders().current() == Some(Task::Chat(self.id))
        })
    }
}

/// Returns the pastimes that begin in this tick.
pub fn begin_pastimes(
    roster: Res<Roster>,
    mut residents: Query<(&mut Intent, &Position, &Orders, &mut Walker, &CharacterId)>,
) -> Vec<(CharacterId, Pastime)> {
    let mut begun: Vec<(CharacterId, Pastime)> = Vec::new();
    let beginning = residents.iter().filter_map(|(intent, _, orders, _, &who)| match *intent {
        Intent::Spend(pastime) if orders.spent == 0 => Some((who, pastime)),
        _ => None,
    });
    for (who, pastime) in in_turn(beginning) {
        let entity = roster.character(who);
        let Ok((mut intent, &Position(here), _, mut walker, _)) = residents.get_mut(entity) else {
            continue;
        };
        // Someone earlier in this tick may have sat down first. The next review will say so.
        if pastime.spot.is_some() && begun.iter().any(|(_, other)| other.spot == pastime.spot) {
            *intent = Intent::Stay;
            continue;
        }
        walker.face(here, pastime.spot.into_iter().flat_map(|spot| spot.piece.tiles()));
        if let Some(partner) = pastime.partner
            && let Ok([(.., mut speaker, _), (_, there, orders, mut listener, _)]) =
                residents.get_many_mut([entity, roster.character(partner)])
        {
            speaker.face(here, [there.0]);
            if orders.queue.is_empty() {
                listener.face(there.0, [here]);
            }
        }
        begun.push((who, pastime));
    }
    begun
}

pub fn spend_time(
    roster: Res<Roster>,
    life: Res<Life>,
    mut residents: Query<(Entity, &CharacterId, &Character, &Intent, &mut Orders, &mut Mind)>,
    mut needs: Query<&mut Needs>,
    mut mover: ItemMover,
    mut commands: Commands,
    mut outcomes: OrderOutcomes,
) -> Result {
    let mut finished = Vec::new();
    for (entity, &who, character, intent, mut orders, mind) in &mut residents {
        // The count changes no claim, and claims are read again only from orders that have changed.
        let counted = orders.bypass_change_detection();
        let &Intent::Spend(pastime) = intent else {
            counted.spent = 0;
            continue;
        };
        let Offer { activity, gain, .. } = pastime.offer;
        for person in [entity].into_iter().chain(pastime.partner.map(|it| roster.character(it))) {
            needs.get_mut(person)?.fill(activity.need(), gain * POINT / pastime.ticks());
        }
        counted.spent = counted.spent.saturating_add(1);
        let is_night = || life.has_moods && orders.are_own() && life.is_bedtime_for(character);
        if orders.spent >= pastime.ticks() && !(orders.are_to_sleep() && is_night()) {
            finished.push((who, (pastime, orders, mind)));
        }
    }
    for (who, (pastime, mut orders, mut mind)) in in_turn(finished.into_iter()) {
        if let Some(item) = pastime.item_used_up() {
            mover.use_up(item, &mut commands)?;
        } else if pastime.item.is_some() {
            mind.finished_with = pastime.item;
        }
        outcomes.end(who, &mut orders, Ok(()));
    }
    Ok(())
}
