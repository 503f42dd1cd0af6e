//! An order as the simulation holds it.

use super::{
    furniture::Facing,
    ids::{CharacterId, ItemId},
};
use crate::{
    catalogue::{Activity, FurnitureKind},
    grid::Tile,
};

/// An order that has been accepted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Task {
    Go(Tile),
    Hurry(Tile),
    PickUp(ItemId),
    Drop(ItemId),
    Give {
        item: ItemId,
        to: CharacterId,
    },
    /// An order meant for the floor waits if furniture is built there, like any other.
    Fetch {
        item: ItemId,
        to: Tile,
        onto_furniture: bool,
    },
    /// Like a fetch, but the game chose the bookcase, and so chooses again if it is lost.
    Shelve {
        item: ItemId,
        to: Tile,
    },
    /// The kind is kept so that the order ends if the piece is swapped for another.
    Use {
        kind: FurnitureKind,
        at: Tile,
    },
    Enjoy {
        item: ItemId,
        seat: Option<Tile>,
    },
    Chat(CharacterId),
    /// On the floor, for want of a bed.
    Doze,
    Unlock(Tile),
    Push(Tile, Facing),
    Free(CharacterId),
    /// This and `ServeTo` hold a place in the queue until a supply is taken, and then name it.
    Serve(Tile),
    ServeTo(CharacterId),
}

impl Task {
    pub fn item(self) -> Option<ItemId> {
        match self {
            Self::PickUp(item)
            | Self::Drop(item)
            | Self::Give { item, .. }
            | Self::Fetch { item, .. }
            | Self::Shelve { item, .. }
            | Self::Enjoy { item, .. } => Some(item),
            Self::Go(_)
            | Self::Hurry(_)
            | Self::Use { .. }
            | Self::Chat(_)
            | Self::Doze
            | Self::Unlock(_)
            | Self::Push(..)
            | Self::Free(_)
            | Self::Serve(_)
            | Self::ServeTo(_) => None,
        }
    }

    /// The tile that it names.
    pub fn tile(self) -> Option<Tile> {
        match self {
            Self::Go(tile)
            | Self::Hurry(tile)
            | Self::Serve(tile)
            | Self::Unlock(tile)
            | Self::Push(tile, _)
            | Self::Fetch { to: tile, .. }
            | Self::Shelve { to: tile, .. }
            | Self::Use { at: tile, .. } => Some(tile),
            Self::Enjoy { seat, .. } => seat,
            _ => None,
        }
    }

    /// Whom it is done to.
    pub fn partner(self) -> Option<CharacterId> {
        match self {
            Self::Give { to, .. } | Self::Chat(to) | Self::Free(to) | Self::ServeTo(to) => Some(to),
            _ => None,
        }
    }

    pub fn is_sleep(self) -> bool {
        match self {
            Self::Use { kind, .. } => kind.is_for(Activity::Sleep),
            _ => self == Self::Doze,
        }
    }

    pub fn serves(self) -> bool {
        matches!(self, Self::Serve(_) | Self::ServeTo(_))
    }
}
