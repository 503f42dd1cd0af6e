//! What the simulation tells the view.

use bevy::ecs::prelude::*;

use super::{
    feelings::Temper,
    furniture::Piece,
    ids::{CharacterId, ItemId},
    item::Place,
    reason::Reason,
    task::Task,
};
use crate::{any_value::AnyValue, catalogue::Need, grid::Tile};

#[derive(Message, Clone, Debug, PartialEq)]
pub enum SimEvent {
    Placed(Piece),
    Lifted(Piece),
    /// Something other than furniture was put here, or taken from here, by an edit.
    Swapped(Tile),
    /// The map has grown or shrunk.
    Resized,
    Handled {
        item: ItemId,
        from: Place,
        to: Place,
    },
    Boosted(CharacterId),
    /// This and `Rolled` come after the `Lifted` and `Placed` of the piece.
    Unlocked(Piece),
    Rolled {
        piece: Piece,
        to: Tile,
    },
    Freed(CharacterId),
    /// This, `Failed` and `Stuck` tell only of the player's orders.
    Finished {
        who: CharacterId,
        task: Task,
    },
    Failed {
        who: CharacterId,
        reason: Reason,
    },
    Stuck {
        who: CharacterId,
        reason: Reason,
    },
    NeedUnreachable {
        who: CharacterId,
        need: Need,
    },
    /// It has worsened, or come all the way back.
    TemperChanged {
        who: CharacterId,
        temper: Temper,
    },
    DozedOff(CharacterId),
    MovedOut {
        who: CharacterId,
        from: Tile,
    },
    BecameFriends([CharacterId; 2]),
    /// One of a mode's own.
    Mode(AnyValue),
}

impl SimEvent {
    pub fn of_mode<T: 'static>(&self) -> Option<&T> {
        match self {
            Self::Mode(event) => event.get(),
            _ => None,
        }
    }
}
