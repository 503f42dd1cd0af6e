//! What is spoken for. Claims are read off the orders, so none can outlast its order.

use std::collections::HashSet;

use bevy::ecs::prelude::*;

use crate::{
    grid::Tile,
    sim::{
        commands::Rules,
        world::{CharacterId, ItemId, Layer, Orders, Resident, Roster, SimView, Spot, Task},
    },
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Claim {
    Item(ItemId),
    Spot(Spot),
    Company(CharacterId),
}

impl<'w> SimView<'w> {
    pub fn spot_at(self, tile: Tile) -> Option<Spot> {
        self.piece_in(tile, Layer::Standing).map(|piece| Spot::on(piece, tile))
    }

    /// Who has begun a pastime there.
    pub fn user_of(self, spot: Spot) -> Option<Resident<'w>> {
        self.residents().find(|resident| {
            let orders = resident.orders();
            orders.spent > 0 && orders.current().and_then(|task| self.spot_for(task)) == Some(spot)
        })
    }

    /// Any number can take from a fridge, so it is nobody's spot.
    fn spot_for(self, task: Task) -> Option<Spot> {
        match task {
            Task::Use { at, .. } | Task::Enjoy { seat: Some(at), .. } => {
                self.spot_at(at).filter(|spot| spot.piece.kind.offer.is_some())
            }
            _ => None,
        }
    }

    pub fn claims_of(self, task: Task) -> impl Iterator<Item = Claim> {
        let spot = self.spot_for(task).map(Claim::Spot);
        [task.item().map(Claim::Item), spot, task.partner().map(Claim::Company)]
            .into_iter()
            .flatten()
    }

    pub fn claims(self) -> HashSet<Claim> {
        let rules = self.resource::<Rules>().reserved_items.iter();
        let reserved = rules.flat_map(|rule| rule(self)).map(Claim::Item);
        let tasks = self.residents().flat_map(|who| who.orders().all().map(|queued| queued.task));
        tasks.flat_map(|task| self.claims_of(task)).chain(reserved).collect()
    }
}

/// Whoever had chosen something that the player's order needs gives it up.
pub fn yield_claims(world: &mut World, task: Task) {
    let sim = SimView::of(world);
    if !sim.has_free_will() {
        return;
    }
    let needed: Vec<Claim> = sim.claims_of(task).collect();
    let rivals: Vec<Entity> = sim
        .residents()
        .filter(|rival| {
            let mut claims = rival.queue().flat_map(|task| sim.claims_of(task));
            rival.acts_freely() && claims.any(|claim| needed.contains(&claim))
        })
        .map(|rival| sim.resource::<Roster>().character(rival.id))
        .collect();
    for rival in rivals {
        if let Some(mut orders) = world.get_mut::<Orders>(rival) {
            orders.drop_own();
        }
    }
}
