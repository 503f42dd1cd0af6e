//! What the simulation tells the view.

use bevy::ecs::prelude::*;

use super::{CharacterId, ItemId, Piece, Place, Reason, Task};
use crate::grid::Tile;

#[derive(Message, Clone, Debug, PartialEq)]
pub enum Happening {
    Placed(Piece),
    Lifted(Piece),
    /// An item or a character was put here, or taken from here, by an edit.
    Swapped(Tile),
    Handled {
        item: ItemId,
        from: Place,
        to: Place,
    },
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
}
