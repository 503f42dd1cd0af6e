//! The undo history.

use serde::{Deserialize, Serialize};

use super::{
    people::StoredPerson,
    things::{StoredItem, StoredPiece},
};
use crate::{
    formats::order_lines,
    grid::{Extent, Tile},
    sim::{Build, CharacterId, Command, Edit, Finish, FlooredArea, ItemId, Movable, Thing},
};

#[derive(Serialize, Deserialize)]
pub enum StoredEdit {
    Add(StoredThing),
    Remove(StoredThing),
    /// By id, from one tile to another.
    MoveItem(u32, Tile, Tile),
    MoveCharacter(u32, Tile, Tile),
    Rearrange(Vec<[StoredPiece; 2]>),
    Refinish(Tile, Finish, Finish),
    Resize(Extent, Extent),
    Fee(i32),
}

#[derive(Serialize, Deserialize)]
pub enum StoredThing {
    Piece(StoredPiece, Vec<u32>),
    Item(u32, Tile, Option<StoredItem>),
    Character(u32, Tile, Option<Box<StoredPerson>>),
    Surface(String, Tile),
    Wall(Tile),
    Stairs(Tile),
    Flooring(u32, FlooredArea),
    /// One of a mode's, as the order line that puts it there.
    Line(String),
}

impl From<&Edit> for StoredEdit {
    fn from(edit: &Edit) -> Self {
        match *edit {
            Edit::Add(ref thing) => Self::Add(thing.into()),
            Edit::Remove(ref thing) => Self::Remove(thing.into()),
            Edit::Refinish { tile, from, to } => Self::Refinish(tile, from, to),
            Edit::Resize { from, to } => Self::Resize(from, to),
            Edit::Fee(sum) => Self::Fee(sum),
            Edit::Rearrange(ref moves) => {
                Self::Rearrange(moves.iter().map(|pair| pair.map(Into::into)).collect())
            }
            Edit::Move { what: Movable::Item(id), from, to } => Self::MoveItem(id.0, from, to),
            Edit::Move { what: Movable::Character(id), from, to } => {
                Self::MoveCharacter(id.0, from, to)
            }
        }
    }
}

impl TryFrom<StoredEdit> for Edit {
    type Error = String;

    fn try_from(edit: StoredEdit) -> Result<Self, String> {
        Ok(match edit {
            StoredEdit::Add(thing) => Self::Add(thing.try_into()?),
            StoredEdit::Remove(thing) => Self::Remove(thing.try_into()?),
            StoredEdit::Refinish(tile, from, to) => Self::Refinish { tile, from, to },
            StoredEdit::Resize(from, to) => Self::Resize { from, to },
            StoredEdit::Fee(sum) => Self::Fee(sum),
            StoredEdit::Rearrange(moves) => {
                Self::Rearrange(moves.into_iter().map(|pair| pair.map(Into::into)).collect())
            }
            StoredEdit::MoveItem(id, from, to) => {
                Self::Move { what: Movable::Item(ItemId(id)), from, to }
            }
            StoredEdit::MoveCharacter(id, from, to) => {
                Self::Move { what: Movable::Character(CharacterId(id)), from, to }
            }
        })
    }
}

impl From<&Thing> for StoredThing {
    fn from(thing: &Thing) -> Self {
        match thing {
            Thing::Piece(piece, resting) => {
                Self::Piece((*piece).into(), resting.iter().map(|item| item.0).collect())
            }
            Thing::Item(id, tile, held) => Self::Item(id.0, *tile, held.as_ref().map(Into::into)),
            Thing::Character(id, tile, held) => {
                Self::Character(id.0, *tile, held.as_deref().map(|person| Box::new(person.into())))
            }
            Thing::Surface(surface, tile) => Self::Surface(surface.to_string(), *tile),
            Thing::Wall(tile) => Self::Wall(*tile),
            Thing::Stairs(tile) => Self::Stairs(*tile),
            Thing::Flooring(place, area) => Self::Flooring(*place as u32, *area),
            Thing::Mode(edit) => Self::Line(edit.0.to_string()),
        }
    }
}

impl TryFrom<StoredThing> for Thing {
    type Error = String;

    fn try_from(thing: StoredThing) -> Result<Self, String> {
        Ok(match thing {
            StoredThing::Piece(piece, resting) => {
                Self::Piece(piece.into(), resting.into_iter().map(ItemId).collect())
            }
            StoredThing::Item(id, tile, held) => Self::Item(ItemId(id), tile, held.map(Into::into)),
            StoredThing::Character(id, tile, held) => Self::Character(
                CharacterId(id),
                tile,
                held.map(|person| Box::new((*person).into())),
            ),
            StoredThing::Surface(surface, tile) => Self::Surface(surface.parse()?, tile),
            StoredThing::Wall(tile) => Self::Wall(tile),
            StoredThing::Stairs(tile) => Self::Stairs(tile),
            StoredThing::Flooring(place, area) => Self::Flooring(place as usize, area),
            StoredThing::Line(text) => match order_lines::parse(&text)?.map(|line| line.command) {
                Some(Command::Build { build: Build::Mode(edit), .. }) => Self::Mode(edit),
                _ => return Err(format!("{text:?} is not an edit")),
            },
        })
    }
}
