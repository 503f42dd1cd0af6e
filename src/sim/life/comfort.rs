//! How pleasant a pastime is. This is where the layout of the house tells.

use std::collections::HashSet;

use bevy::ecs::prelude::*;

use super::{friendship::talk, mood::ORDINARY_ROOMS};
use crate::{
    catalogue::{Activity, FurnitureKind},
    grid::{Size, Tile},
    sim::world::{
        CharacterId, Feelings, Layer, Memory, Mind, Needs, Orders, Pastime, Resident, Roster,
        SimEvent, SimView, Walker,
    },
};

const PLAIN: u32 = 55;
const SEATED: u32 = 12;
const FAVOURITE: u32 = 10;
const COST_OF_A_STEP: u32 = 2;
pub const CHARM_RANGE: i32 = 3;
const MOST_CHARM: u32 = 45;
/// Each pastime moves comfort this fraction of the way to its own pleasure.
const MEMORY: u32 = 4;

pub fn weigh_surroundings(In(begun): In<Vec<(CharacterId, Pastime)>>, world: &mut World) {
    for (who, pastime) in begun {
        let Some(resident) = SimView::of(world).resident(who) else {
            continue;
        };
        let weighted = resident.comfort() * (MEMORY - 1) + pleasure(resident, pastime);
        let needs = resident.get::<Needs>().with_comfort(weighted.div_ceil(MEMORY));
        let mind = Mind { trek: 0, ..*resident.get() };
        let feelings = resident.sim.is_alive().then(|| feelings_on_beginning(resident, pastime));
        let mut entity = world.entity_mut(world.resource::<Roster>().character(who));
        entity.insert((needs, mind));
        if let Some(feelings) = feelings {
            entity.insert(feelings);
            if let Some(partner) = pastime.partner {
                talk(world, [who, partner]);
            }
        }
        world.write_message_batch((pastime == Pastime::doze()).then_some(SimEvent::DozedOff(who)));
    }
}

/// Finding the rooms of a large map would take longer than all the rest of a tick, so there they go unnoticed.
fn feelings_on_beginning(resident: Resident, pastime: Pastime) -> Feelings {
    let (sim, mut feelings) = (resident.sim, resident.get::<Feelings>().clone());
    if !sim.grid().is_large()
        && let Some(room) = sim.room_at(resident.tile)
    {
        let tenths = 10 * room.rating().stars;
        let blend = |before: u32| (before * (MEMORY - 1) + tenths + MEMORY / 2) / MEMORY;
        feelings.rooms = Some(blend(feelings.rooms.unwrap_or(ORDINARY_ROOMS)));
    }
    if pastime.offer.activity == Activity::Sleep {
        let memory = if pastime.spot.is_some() { Memory::SleptInBed } else { Memory::SleptOnFloor };
        feelings.remember(memory, sim.age());
    }
    feelings
}

fn pleasure(resident: Resident, pastime: Pastime) -> u32 {
    let character = resident.character();
    let item = pastime.item.map(|item| resident.sim.item(item).design.kind);
    let is_favourite = item.is_some_and(|kind| character.favourite_items().contains(&kind))
        || pastime
            .spot
            .is_some_and(|spot| character.favourite_furniture().contains(&spot.piece.kind));
    let good = PLAIN
        + SEATED * u32::from(pastime.seat().is_some())
        + FAVOURITE * u32::from(is_favourite)
        + charm_around(resident);
    good.saturating_sub(resident.get::<Mind>().trek.saturating_mul(COST_OF_A_STEP)).min(100)
}

/// Each kind counts once, so variety beats a field of lamps.
fn charm_around(resident: Resident) -> u32 {
    let side = 2 * CHARM_RANGE + 1;
    let corner = resident.tile.shifted(-CHARM_RANGE, -CHARM_RANGE);
    let kinds: HashSet<FurnitureKind> = Size::new(side, side)
        .tiles()
        .map(|offset| corner.shifted(offset.x, offset.y))
        .filter(|&tile| resident.sim.is_in_sight(resident.tile, tile))
        .flat_map(|tile| {
            [Layer::Flat, Layer::Standing].map(|layer| resident.sim.piece_in(tile, layer))
        })
        .flatten()
        .map(|piece| piece.kind)
        .collect();
    kinds.iter().map(|kind| kind.charm).sum::<u32>().min(MOST_CHARM)
}

impl SimView<'_> {
    /// Only walls hide anything.
    pub(super) fn is_in_sight(self, from: Tile, to: Tile) -> bool {
        !from.line_to(to).any(|tile| self.is_wall(tile))
    }
}

/// A step is seen once, just after it begins.
pub fn count_own_steps(mut residents: Query<(&Walker, &Orders, &mut Mind)>) {
    for (walker, orders, mut mind) in &mut residents {
        if walker.step.is_some_and(|step| step.elapsed == 1) {
            mind.trek = mind.trek.saturating_add(orders.are_own().into());
        }
    }
}
