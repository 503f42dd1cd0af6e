//! What an order asks of someone next.

use crate::{
    grid::Tile,
    sim::world::{CharacterId, Goal, Handling, ItemId, Pastime, Piece, Reason, Task},
};

#[derive(Clone, Debug, PartialEq)]
pub enum Verdict {
    End(Result<(), Reason>),
    Wait(Reason),
    Walk {
        goal: Goal,
        if_no_way: Reason,
    },
    Handle(Handling),
    TakeSupply(Piece),
    Spend(Pastime),
    Perform(Interaction),
    /// The order goes on as this task instead.
    Rethink(Task),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Interaction {
    Unlock { door: Piece, key: ItemId },
    Push { piece: Piece, to: Tile },
    Free(CharacterId),
}
