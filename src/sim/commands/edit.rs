//! One change to the room, which can be made in reverse.

use std::{any::Any, fmt, sync::Arc};

use bevy::ecs::prelude::*;

use super::boxed::Boxed;
use crate::{
    grid::{Extent, Tile},
    sim::world::{
        CharacterId, Finish, FlooredArea, Item, ItemId, Person, Piece, Reason, SimView, Surface,
    },
};

#[derive(Clone, Debug)]
pub enum Edit {
    Add(Thing),
    Remove(Thing),
    Move {
        what: Movable,
        from: Tile,
        to: Tile,
    },
    /// Pieces go from and to these places all at once, with whatever then lies on them.
    Rearrange(Vec<[Piece; 2]>),
    Refinish {
        tile: Tile,
        from: Finish,
        to: Finish,
    },
    Resize {
        from: Extent,
        to: Extent,
    },
    /// What a stroke cost besides the prices of its pieces. It changes nothing in the room.
    Fee(i32),
}

/// While a person or an item is out of the room, the edit that removed it holds all that is left of
/// it. What was used up is held by no edit, so no undo can bring it back.
#[derive(Clone, Debug)]
pub enum Thing {
    /// With the items that were on it when it was last lifted, in order of id.
    Piece(Piece, Vec<ItemId>),
    Item(ItemId, Tile, Option<Item>),
    Character(CharacterId, Tile, Option<Box<Person>>),
    Surface(Surface, Tile),
    Wall(Tile),
    /// By their lower end.
    Stairs(Tile),
    /// With its place in the level's list, where later ones cover earlier ones.
    Flooring(usize, FlooredArea),
    Mode(Boxed<dyn ModeEdit>),
}

#[derive(Clone, Copy, Debug)]
pub enum Movable {
    Item(ItemId),
    Character(CharacterId),
}

/// Something that a mode lets the player put on a tile. It prints as the order line that does so.
pub trait ModeEdit: Any + fmt::Debug + fmt::Display + Send + Sync {
    fn tile(&self) -> Tile;

    /// The edits that would put it there.
    fn approve(&self, sim: SimView) -> Result<Vec<Edit>, Reason>;

    fn set(&self, world: &mut World, is_there: bool);
}

impl Edit {
    pub fn place(piece: Piece) -> Self {
        Self::Add(Thing::Piece(piece, Vec::new()))
    }

    pub fn reversed(self) -> Self {
        match self {
            Self::Add(thing) => Self::Remove(thing),
            Self::Remove(thing) => Self::Add(thing),
            Self::Move { what, from, to } => Self::Move { what, from: to, to: from },
            Self::Refinish { tile, from, to } => Self::Refinish { tile, from: to, to: from },
            Self::Resize { from, to } => Self::Resize { from: to, to: from },
            Self::Fee(sum) => Self::Fee(sum.saturating_neg()),
            Self::Rearrange(moves) => {
                Self::Rearrange(moves.into_iter().map(|[from, to]| [to, from]).collect())
            }
        }
    }
}

impl Thing {
    pub fn of_mode(edit: impl ModeEdit) -> Self {
        Self::Mode(Boxed(Arc::new(edit)))
    }

    pub fn as_mode<E: ModeEdit>(&self) -> Option<&E> {
        match self {
            Self::Mode(edit) => <dyn Any>::downcast_ref(&*edit.0),
            _ => None,
        }
    }
}
