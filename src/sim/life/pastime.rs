//! Eating, sitting, sleeping, reading, chatting and playing.

use bevy::ecs::prelude::*;

use crate::{
    catalogue::Offer,
    sim::{
        orders::{OrderOutcomes, Situation, Verdict},
        world::{
            Character, CharacterId, Intent, ItemMover, Life, Mind, Needs, Orders, POINT, Pastime,
            Position, Resident, Roster, Task, Walker,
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
    mut residents: Query<(&mut Intent, &Position, &Orders, &mut Walker)>,
) -> Vec<(CharacterId, Pastime)> {
    let mut begun: Vec<(CharacterId, Pastime)> = Vec::new();
    for (who, entity) in roster.characters.present() {
        let Ok((mut intent, &Position(here), orders, mut walker)) = residents.get_mut(entity)
        else {
            continue;
        };
        let (Intent::Spend(pastime), 0) = (&*intent, orders.spent) else {
            continue;
        };
        let pastime = *pastime;
        // Someone earlier in this tick may have sat down first. The next review will say so.
        if pastime.spot.is_some() && begun.iter().any(|(_, other)| other.spot == pastime.spot) {
            *intent = Intent::Stay;
            continue;
        }
        walker.face(here, pastime.spot.into_iter().flat_map(|spot| spot.piece.tiles()));
        if let Some(partner) = pastime.partner
            && let Ok([(.., mut speaker), (_, there, orders, mut listener)]) =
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
    mut residents: Query<(&Character, &Intent, &mut Orders, &mut Mind)>,
    mut needs: Query<&mut Needs>,
    mut mover: ItemMover,
    mut commands: Commands,
    mut outcomes: OrderOutcomes,
) -> Result {
    for (who, entity) in roster.characters.present() {
        let (character, intent, mut orders, mut mind) = residents.get_mut(entity)?;
        let &Intent::Spend(pastime) = intent else {
            orders.spent = 0;
            continue;
        };
        let Offer { activity, gain, .. } = pastime.offer;
        for person in [who].into_iter().chain(pastime.partner) {
            let mut needs = needs.get_mut(roster.character(person))?;
            needs.fill(activity.need(), gain * POINT / pastime.ticks());
        }
        orders.spent = orders.spent.saturating_add(1);
        let is_night = || life.has_moods && orders.are_own() && life.is_bedtime_for(character);
        if orders.spent < pastime.ticks() || (orders.are_to_sleep() && is_night()) {
            continue;
        }
        if let Some(item) = pastime.item_used_up() {
            mover.use_up(item, &mut commands)?;
        } else if pastime.item.is_some() {
            mind.finished_with = pastime.item;
        }
        outcomes.end(who, &mut orders, Ok(()));
    }
    Ok(())
}
