//! Unlocking doors, pushing bookcases on wheels, and freeing captives.

use std::collections::BTreeSet;

use bevy::ecs::prelude::*;
use serde::{Deserialize, Serialize};

use super::{
    CharacterId, Facing, ItemId, Layer, Mode, Piece, Place, Reason, Resident, SimEvent, SimView,
    edit::{Edit, Thing},
    glance::Astir,
    handling::finish_handling,
    history::History,
    item::shift_item,
    review::Intent,
    situation::{Goal, Situation, Verdict},
    walking::Step,
};
use crate::{
    catalogue::FurnitureKind,
    grid::{Flags, Grid, Tile},
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Feat {
    Unlock { door: Piece, key: ItemId },
    Push { piece: Piece, to: Tile },
    Free(CharacterId),
}

#[derive(Resource, Clone, Default, Serialize, Deserialize)]
pub struct Freed(pub BTreeSet<CharacterId>);

impl Resident<'_> {
    /// In a Rescue level that is everyone but the hero, until they are freed.
    pub fn is_captive(self) -> bool {
        self.sim.info().mode == Mode::Rescue && self.id.0 > 0 && !self.is_freed()
    }

    pub fn is_freed(self) -> bool {
        self.sim.resource::<Freed>().0.contains(&self.id)
    }
}

/// The tile to push from, and the one where a piece then comes to rest, if it can move at all.
pub fn roll(
    grid: &Grid,
    at: Tile,
    way: Facing,
    is_taken: impl Fn(Tile) -> bool,
) -> Option<[Tile; 2]> {
    let is_clear =
        |&tile: &Tile| (grid.flags(tile) - Flags::POLISHED).is_empty() && !is_taken(tile);
    let onward = |tile: &Tile| Some(tile.towards(way.direction())).filter(is_clear);
    let behind = at.towards(way.turned().turned().direction());
    let end = std::iter::successors(onward(&at), onward).last()?;
    grid.is_walkable(behind).then_some([behind, end])
}

impl Situation<'_> {
    pub(super) fn unlock(&self, at: Tile) -> Result<Verdict, Reason> {
        let door = self.sim.piece_in(at, Layer::Standing).ok_or(Reason::NoDoor)?;
        let lock = door.kind.lock.as_ref().ok_or(Reason::NoDoor)?;
        let key = self.carried().find(|&item| self.sim.item(item).design.opens(door.kind));
        let key = key.ok_or_else(|| Reason::NeedsKey(lock.clone()))?;
        let if_no_way = Reason::NoWayToItem(door.kind.name.clone());
        Ok(self.perform_at(Goal::Reach(at), Feat::Unlock { door, key }, if_no_way))
    }

    pub(super) fn push(&self, at: Tile, way: Facing) -> Result<Verdict, Reason> {
        let sim = self.sim;
        let piece = sim.piece_in(at, Layer::Standing).filter(|piece| piece.kind.wheeled);
        let piece = piece.ok_or(Reason::NoWheels)?;
        // The pusher will be behind it by then.
        let others = || sim.residents().filter(|other| other.id != self.resident.id);
        let is_taken = |tile: Tile| {
            sim.items_on(tile).iter().any(|&item| !self.is_gone(item))
                || others().any(|other| other.needs(tile))
        };
        let [behind, to] = roll(sim.grid(), at, way, is_taken).ok_or(Reason::WillNotRoll(way))?;
        let if_no_way = Reason::NoWayToTile(behind);
        Ok(self.perform_at(Goal::StandOn(behind), Feat::Push { piece, to }, if_no_way))
    }

    pub(super) fn free(&self, who: CharacterId) -> Result<Verdict, Reason> {
        let name = self.sim.character(who).name.clone();
        match self.sim.resident(who) {
            None => Err(Reason::CharacterAbsent(name)),
            Some(other) if other.is_freed() || who == self.resident.id => Err(Reason::Free(name)),
            Some(other) => {
                let if_no_way = Reason::NoWayToCharacter(name);
                Ok(self.perform_at(Goal::Reach(other.tile), Feat::Free(who), if_no_way))
            }
        }
    }

    fn perform_at(&self, goal: Goal, feat: Feat, if_no_way: Reason) -> Verdict {
        if self.is_at(goal) { Verdict::Perform(feat) } else { Verdict::Walk { goal, if_no_way } }
    }
}

impl Resident<'_> {
    /// Whether they stand on the tile, or the step under way must have it clear.
    fn needs(self, tile: Tile) -> bool {
        let needs = |step: Step| step.needs(self.tile, self.sim.grid());
        self.tile == tile || self.walker().step.into_iter().flat_map(needs).any(|it| it == tile)
    }
}

pub fn perform_feats(world: &mut World, intents: &mut QueryState<&Intent>) -> Result {
    let performers =
        intents.iter_many(world, &world.resource::<Astir>().0).filter_map(|intent| match *intent {
            Intent::Perform(who) => Some(who),
            _ => None,
        });
    for who in performers.collect::<BTreeSet<_>>() {
        // Asked afresh, since someone earlier in this tick may have changed the room.
        let verdict = SimView::of(world).resident(who).and_then(|resident| {
            Some(Situation::new(resident.sim, resident).verdict(resident.orders().current()?))
        });
        if let Some(Verdict::Perform(feat)) = verdict {
            let there = Vec::from_iter(feat.carry_out(world));
            world.run_system_cached_with::<_, (), _, _>(finish_handling, (who, there))?;
        }
    }
    Ok(())
}

impl Feat {
    /// Gives the tile on which it was done.
    fn carry_out(self, world: &mut World) -> Option<Tile> {
        let (there, event) = match self {
            Self::Unlock { door, key } => {
                shift_item(world, key, Place::Gone);
                let doorway = Piece::new(FurnitureKind::open_door(), door.at, door.facing);
                let has_room = SimView::of(world).check_space_for(doorway).is_ok();
                replace(world, door, has_room.then_some(doorway));
                (Some(door.at), SimEvent::Unlocked(door))
            }
            Self::Push { piece, to } => {
                replace(world, piece, Some(Piece { at: to, ..piece }));
                (Some(piece.at), SimEvent::Rolled { piece, to })
            }
            Self::Free(who) => {
                world.resource_mut::<Freed>().0.insert(who);
                (SimView::of(world).resident(who).map(|freed| freed.tile), SimEvent::Freed(who))
            }
        };
        world.write_message(event);
        there
    }
}

/// Undo counts on furniture being where the builder left it, so the history ends here.
fn replace(world: &mut World, old: Piece, new: Option<Piece>) {
    let thing = |piece| Thing::Piece(piece, Vec::new());
    Edit::Remove(thing(old)).apply(world);
    if let Some(new) = new {
        Edit::Add(thing(new)).apply(world);
    }
    world.insert_resource(History::default());
}
