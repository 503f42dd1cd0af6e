//! Time spent on a need, and the place where it is spent.

use super::{
    clock::TICKS_PER_SECOND,
    furniture::Piece,
    goal::Goal,
    ids::{CharacterId, ItemId},
};
use crate::{
    catalogue::{Activity, Offer},
    grid::Tile,
};

const CHAT: Offer = Offer { activity: Activity::Chat, gain: 35, seconds: 7 };
const DOZE: Offer = Offer { activity: Activity::Sleep, gain: 45, seconds: 30 };

/// The last part of an order that meets a need. It follows from the order, so it is never saved.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pastime {
    pub offer: Offer,
    /// The furniture in use. Its user stays on a walkable tile beside it.
    pub spot: Option<Spot>,
    pub item: Option<ItemId>,
    pub partner: Option<CharacterId>,
}

impl Pastime {
    pub fn of(offer: Offer) -> Self {
        Self { offer, spot: None, item: None, partner: None }
    }

    pub fn chat(with: CharacterId) -> Self {
        Self { partner: Some(with), ..Self::of(CHAT) }
    }

    pub fn doze() -> Self {
        Self::of(DOZE)
    }

    pub fn ticks(self) -> u32 {
        self.offer.seconds * TICKS_PER_SECOND
    }

    /// The seat or bed on which they are drawn.
    pub fn seat(self) -> Option<Spot> {
        self.spot.filter(|spot| spot.piece.kind.is_seat_or_bed())
    }

    pub fn item_used_up(self) -> Option<ItemId> {
        self.item.filter(|_| self.offer.activity.uses_up_item())
    }
}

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

    pub fn goal(self) -> Goal {
        match self.piece.kind.is_for(Activity::Sit) {
            true => Goal::Reach(self.tile),
            false => Goal::Beside(self.piece),
        }
    }
}
