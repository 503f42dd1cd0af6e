//! The rules of unlocking a door, pushing a bookcase on wheels, and freeing a captive.

use super::{
    situation::Situation,
    verdict::{Interaction, Verdict},
};
use crate::{
    grid::{Flags, Grid, Tile},
    sim::world::{CharacterId, Facing, Goal, Layer, Reason, Resident, Step},
};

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
        Ok(self.perform_at(Goal::Reach(at), Interaction::Unlock { door, key }, if_no_way))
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
        Ok(self.perform_at(Goal::StandOn(behind), Interaction::Push { piece, to }, if_no_way))
    }

    pub(super) fn free(&self, who: CharacterId) -> Result<Verdict, Reason> {
        let name = self.sim.character(who).name.clone();
        match self.sim.resident(who) {
            None => Err(Reason::CharacterAbsent(name)),
            Some(other) if other.is_freed() || who == self.resident.id => Err(Reason::Free(name)),
            Some(other) => {
                let if_no_way = Reason::NoWayToCharacter(name);
                Ok(self.perform_at(Goal::Reach(other.tile), Interaction::Free(who), if_no_way))
            }
        }
    }

    fn perform_at(&self, goal: Goal, interaction: Interaction, if_no_way: Reason) -> Verdict {
        self.once_at(goal, Verdict::Perform(interaction), if_no_way)
    }
}

impl Resident<'_> {
    /// Whether they stand on the tile, or the step under way must have it clear.
    fn needs(self, tile: Tile) -> bool {
        let needs = |step: Step| step.needs(self.tile, self.sim.grid());
        self.tile == tile || self.walker().step.into_iter().flat_map(needs).any(|it| it == tile)
    }
}
