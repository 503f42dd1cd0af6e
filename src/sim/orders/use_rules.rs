//! The rules of using furniture, enjoying an item, serving and chatting.

use super::{situation::Situation, verdict::Verdict};
use crate::{
    catalogue::{Activity, FurnitureKind},
    grid::Tile,
    limits,
    sim::world::{CharacterId, Goal, ItemId, Layer, Pastime, Reason, Spot},
};

impl Situation<'_> {
    pub(super) fn use_piece(&self, kind: FurnitureKind, at: Tile) -> Result<Verdict, Reason> {
        let piece = self.sim.piece_in(at, Layer::Standing).filter(|piece| piece.kind == kind);
        let spot = Spot::on(piece.ok_or_else(|| Reason::ItemAbsent(kind.name.clone()))?, at);
        if let Some(offer) = kind.offer {
            return self.spend_at(spot, Pastime::of(offer));
        }
        if kind.supplies.is_empty() {
            return Err(Reason::NoUse(kind.name.clone()));
        }
        self.check_free_hand(self.resident)?;
        if self.sim.items().len() >= limits::ITEMS {
            return Err(Reason::TooManyItems);
        }
        Ok(self.walk_to(spot).unwrap_or(Verdict::TakeSupply(spot.piece)))
    }

    /// Only a forecast gets past the check: in play, taking the supply has replaced the order.
    pub(super) fn serve(&self, to: Tile, if_no_way: Reason) -> Result<Verdict, Reason> {
        if self.supposed_supplies == 0 {
            return Err(Reason::NothingToServe);
        }
        Ok(self.once_at(Goal::Reach(to), Verdict::End(Ok(())), if_no_way))
    }

    /// Someone whose seat is taken away goes on standing.
    pub(super) fn enjoy(&self, item: ItemId, seat: Option<Tile>) -> Result<Verdict, Reason> {
        let held = self.sim.item(item);
        let offer = held.design.kind.offer.ok_or_else(|| Reason::NoUse(held.name.clone()))?;
        let pastime = Pastime { item: Some(item), ..Pastime::of(offer) };
        let seat = seat.and_then(|tile| self.sim.spot_at(tile));
        match seat.filter(|spot| spot.piece.kind.is_for(Activity::Sit)) {
            Some(spot) => self.spend_at(spot, pastime),
            None => Ok(Verdict::Spend(pastime)),
        }
    }

    pub(super) fn chat(&self, with: CharacterId) -> Result<Verdict, Reason> {
        let partner =
            self.sim.resident(with).ok_or_else(|| Reason::CharacterAbsent(self.name_of(with)))?;
        let if_no_way = Reason::NoWayToCharacter(self.name_of(with));
        Ok(self.once_at(Goal::Reach(partner.tile), Verdict::Spend(Pastime::chat(with)), if_no_way))
    }

    fn spend_at(&self, spot: Spot, pastime: Pastime) -> Result<Verdict, Reason> {
        if let Some(walk) = self.walk_to(spot) {
            return Ok(walk);
        }
        let has_begun = self.resident.orders().spent > 0;
        if !has_begun && let Some(user) = self.sim.user_of(spot) {
            let piece = spot.piece.kind.name.clone();
            return Err(Reason::InUse { who: user.name().into(), piece });
        }
        Ok(Verdict::Spend(Pastime { spot: Some(spot), ..pastime }))
    }

    fn walk_to(&self, spot: Spot) -> Option<Verdict> {
        let goal = spot.goal();
        let if_no_way = || Reason::NoWayToItem(spot.piece.kind.name.clone());
        (!self.is_at(goal)).then(|| Verdict::Walk { goal, if_no_way: if_no_way() })
    }
}
