//! How pleasant a pastime is. This is where the layout of the house tells.

use std::collections::HashSet;

use bevy::ecs::prelude::*;

use crate::{
    catalogue::FurnitureKind,
    grid::Size,
    sim::world::{
        CharacterId, Layer, Mind, Needs, Orders, Pastime, Resident, Roster, SimView, Walker,
    },
};

const PLAIN: u32 = 55;
const SEATED: u32 = 12;
const FAVOURITE: u32 = 10;
const COST_OF_A_STEP: u32 = 2;
const CHARM_RANGE: i32 = 3;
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
        world.entity_mut(world.resource::<Roster>().character(who)).insert((needs, mind));
    }
}

fn pleasure(resident: Resident, pastime: Pastime) -> u32 {
    let look = resident.character().look;
    let item = pastime.item.map(|item| resident.sim.item(item).design.kind);
    let is_favourite = item.is_some_and(|kind| look.favourite_items.contains(&kind))
        || pastime.spot.is_some_and(|spot| look.favourite_furniture.contains(&spot.piece.kind));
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
        .flat_map(|tile| {
            [Layer::Flat, Layer::Standing].map(|layer| resident.sim.piece_in(tile, layer))
        })
        .flatten()
        .map(|piece| piece.kind)
        .collect();
    kinds.iter().map(|kind| kind.charm).sum::<u32>().min(MOST_CHARM)
}

/// A step is seen once, just after it begins.
pub fn count_own_steps(mut residents: Query<(&Walker, &Orders, &mut Mind)>) {
    for (walker, orders, mut mind) in &mut residents {
        if walker.step.is_some_and(|step| step.elapsed == 1) {
            mind.trek = mind.trek.saturating_add(orders.are_own().into());
        }
    }
}
