//! What is spoken for. Claims are read off the orders, so none can outlast its order.

use std::collections::HashSet;

use bevy::ecs::prelude::*;

use super::Want;
use crate::{
    catalogue::Activity,
    grid::Tile,
    sim::{
        CharacterId, ItemId, Layer, Piece, Resident, SimView, Task, orders::Orders, roster::Roster,
        situation::Goal,
    },
};

/// Room for one person: a tile of a seat, or the whole of any other piece.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Spot {
    pub piece: Piece,
    pub tile: Tile,
}

impl Spot {
    pub fn on(piece: Piece, tile: Tile) -> Self {
        Self { piece, tile: if piece.kind.is_for(Activity::Sit) { tile } else { piece.at } }
    }

    pub(in crate::sim) fn goal(self) -> Goal {
        match self.piece.kind.is_for(Activity::Sit) {
            true => Goal::Reach(self.tile),
            false => Goal::Beside(self.piece),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Claim {
    Item(ItemId),
    Spot(Spot),
    Company(CharacterId),
}

impl<'w> SimView<'w> {
    pub(in crate::sim) fn spot_at(self, tile: Tile) -> Option<Spot> {
        self.piece_in(tile, Layer::Standing).map(|piece| Spot::on(piece, tile))
    }

    /// Who has begun a pastime there.
    pub(in crate::sim) fn user_of(self, spot: Spot) -> Option<Resident<'w>> {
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

    pub(super) fn claims_of(self, task: Task) -> impl Iterator<Item = Claim> {
        let spot = self.spot_for(task).map(Claim::Spot);
        [task.item().map(Claim::Item), spot, task.partner().map(Claim::Company)]
            .into_iter()
            .flatten()
    }

    /// What is wished for is left for the player to bring.
    pub(super) fn claims(self) -> HashSet<Claim> {
        let wished = self.wishes().iter().filter_map(|wish| match wish.want {
            Want::Item(item) => Some(Claim::Item(item)),
            _ => None,
        });
        let tasks = self.residents().flat_map(Resident::queue);
        tasks.flat_map(|task| self.claims_of(task)).chain(wished).collect()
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
