//! What is spoken for. Claims are read off the orders, so none can outlast its order.

use bevy::ecs::{change_detection::Tick, prelude::*};
use fnv::{FnvHashMap, FnvHashSet};

use crate::sim::counting::comes_or_goes;
use crate::{
    catalogue::FurnitureKind,
    grid::Tile,
    sim::world::{CharacterId, ItemId, Layer, Orders, Resident, Roster, SimView, Spot, Task},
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
        self.residents_near(spot.piece).find(|resident| {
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
}

/// Everyone's claims, as they were when last noted. It follows from the orders, so it is never saved.
#[derive(Resource, Default)]
pub struct Claims {
    /// The tasks that each one's claims were read from, and those claims.
    noted: FnvHashMap<CharacterId, (Vec<Task>, Vec<Claim>)>,
    /// The map that they were read on, and the world's change tick then.
    read_at: Option<(u64, Tick)>,
    claimants: FnvHashMap<Claim, usize>,
    spots_taken: FnvHashMap<FurnitureKind, usize>,
    /// The spots that have been taken or given up, since this was last emptied.
    pub changed: FnvHashSet<Spot>,
}

impl Claims {
    pub fn holds(&self, claim: Claim) -> bool {
        self.claimants.contains_key(&claim)
    }

    pub fn spots_taken(&self, kind: FurnitureKind) -> usize {
        self.spots_taken.get(&kind).copied().unwrap_or(0)
    }

    /// An edit may have taken away anyone, or anything that they had claimed.
    pub fn note_everyone(&mut self, sim: SimView) {
        let (now, revision) = (sim.world().read_change_tick(), sim.revision());
        // More may yet change in this same tick.
        let before = Tick::new(now.get().wrapping_sub(1));
        let last = self.read_at.replace((revision, before)).filter(|&(map, _)| map == revision);
        if last.is_none() {
            let claims =
                std::mem::take(&mut self.noted).into_values().flat_map(|(_, claims)| claims);
            claims.for_each(|claim| self.count(claim, -1));
        }
        let mut everyone = sim.world().try_query::<(&CharacterId, Ref<Orders>)>();
        for (&who, orders) in everyone.iter_mut().flat_map(|query| query.iter(sim.world())) {
            if last.is_none_or(|(_, then)| orders.last_changed().is_newer_than(then, now)) {
                sim.resident(who).into_iter().for_each(|it| self.note(it));
            }
        }
    }

    pub fn note(&mut self, resident: Resident) {
        let tasks = || resident.orders().all().map(|queued| queued.task);
        let noted = self.noted.entry(resident.id).or_default();
        if !tasks().eq(noted.0.iter().copied()) {
            let claims = Vec::from_iter(tasks().flat_map(|task| resident.sim.claims_of(task)));
            let (_, old) = std::mem::replace(noted, (tasks().collect(), claims.clone()));
            claims.into_iter().for_each(|claim| self.count(claim, 1));
            old.into_iter().for_each(|claim| self.count(claim, -1));
        }
    }

    fn count(&mut self, claim: Claim, change: isize) {
        if comes_or_goes(&mut self.claimants, claim, change)
            && let Claim::Spot(spot) = claim
        {
            let taken = self.spots_taken.entry(spot.piece.kind).or_default();
            *taken = taken.saturating_add_signed(change);
            // Taken and given up again is no change.
            if !self.changed.remove(&spot) {
                self.changed.insert(spot);
            }
        }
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
