//! Everything that can be asked of the simulation.

use std::{any::Any, fmt, sync::Arc};

use bevy::ecs::prelude::*;

use super::{boxed::Boxed, edit::ModeEdit};
use crate::{
    catalogue::{Dye, Flooring, FurnitureKind, ItemKind, Look, Need, Wallpaper},
    grid::{Moves, Tile, TileRect},
    maze::Style,
    sim::world::{Character, CharacterRef, Facing, Item, ItemRef, Piece, Reason, SimView, Surface},
};

#[derive(Clone, Debug, PartialEq)]
pub enum Command {
    Order {
        who: CharacterRef,
        order: Order,
    },
    /// The nearest idle resident by route takes it.
    Anyone(Order),
    /// The idle residents carry loose books to the bookcases.
    Tidy,
    /// One entry of the queue, counted from 1, or all of it.
    Cancel {
        who: CharacterRef,
        entry: Option<usize>,
    },
    /// A `joined` edit is undone together with the one before it.
    Build {
        build: Build,
        joined: bool,
    },
    /// Moves someone at once, as an edit does, but leaves nothing to undo.
    Warp {
        who: CharacterRef,
        to: Tile,
    },
    /// It is not undone.
    Set {
        who: CharacterRef,
        detail: Detail,
    },
    Undo,
    Redo,
    SetMoves(Moves),
    SetFreeWill(bool),
    Mode(Boxed<dyn ModeCommand>),
}

/// Something about a resident that the player chooses.
#[derive(Clone, Debug, PartialEq)]
pub enum Detail {
    Name(String),
    Look(Look),
    Colour(Option<Dye>),
    KeenOn(Need),
    EasyOn(Need),
    FavouritePiece(FurnitureKind),
    FavouriteItem(ItemKind),
    Bedtime(u32),
}

/// Stands for a name in an order to nobody in particular.
pub const ANYONE: &str = "anyone";

#[derive(Clone, Debug, PartialEq)]
pub enum Order {
    Go(Tile),
    /// By the way of least time, not of fewest steps.
    Hurry(Tile),
    PickUp(ItemRef),
    Drop(ItemRef),
    Give {
        item: ItemRef,
        to: CharacterRef,
    },
    Fetch {
        item: ItemRef,
        to: Tile,
    },
    /// The furniture on the tile: sit on it, sleep in it, play it, or take what it supplies.
    Use(Tile),
    /// Takes to the tile whatever an earlier `Use` in the queue is given, which has no name yet.
    Serve(Tile),
    ServeTo(CharacterRef),
    /// Eat, drink, read or play with an item, after picking it up if need be.
    Enjoy(ItemRef),
    /// The door on the tile, with a key that is being carried.
    Unlock(Tile),
    /// The bookcase on wheels on the tile.
    Push(Tile, Facing),
    Free(CharacterRef),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Build {
    Place(Piece),
    /// All or none, as from a blueprint.
    PlaceAll(Vec<Piece>),
    Remove(Tile),
    Surface(Surface, Tile),
    AddItem(Item, Tile),
    MoveItem(ItemRef, Tile),
    RemoveItem(ItemRef),
    AddCharacter(Character, Tile),
    MoveCharacter(CharacterRef, Tile),
    RemoveCharacter(CharacterRef),
    Arrange(Arrangement),
    /// Removes every piece that the box touches.
    Clear(TileRect),
    /// Round the edge of the box, so a thin one is a line.
    Walls(TileRect),
    KnockDown(TileRect),
    Floor(Flooring, TileRect),
    /// Replaces the flooring of the tile, as far as it runs between walls and doorways.
    FloodFloor(Flooring, Tile),
    Maze(MazeFill),
    Paper(Wallpaper, TileRect),
    /// Every wall that faces the room which the tile is in, or looks onto.
    FloodPaper(Wallpaper, Tile),
    /// With no dye, the pieces go back to their own colours.
    Paint(Option<Dye>, TileRect),
    Window(Tile),
    BrickUp(Tile),
    /// Up from the tile. From the top floor, they bring a new floor with them.
    Stairs(Tile),
    /// By either end.
    RemoveStairs(Tile),
    /// By so many tiles, on every floor.
    Extend(Side, u16),
    /// One tile of a draft, which may be on the edge of the map.
    Wall(Tile),
    Mode(Boxed<dyn ModeEdit>),
}

/// Where a house can grow without any tile changing its place.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Side {
    East,
    South,
}

/// Moves or copies the pieces that a box touches. A box of one tile takes only the topmost.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Arrangement {
    pub from: TileRect,
    /// Where the top left corner of them all goes.
    pub to: Tile,
    /// Left and right change places, before any turn.
    pub is_mirrored: bool,
    /// Quarters clockwise, from 0 to 3.
    pub turns: u8,
    pub is_copy: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct MazeFill {
    pub area: TileRect,
    pub style: Style,
    /// What its walls are made of.
    pub kind: FurnitureKind,
    pub seed: u64,
}

impl From<Build> for Command {
    fn from(build: Build) -> Self {
        Self::Build { build, joined: false }
    }
}

/// A command that a mode defines. It prints as its order line, and is not undone.
pub trait ModeCommand: Any + fmt::Debug + fmt::Display + Send + Sync {
    /// Asked once every mode's command rules have let it pass.
    fn check(&self, _: SimView) -> Result<(), Reason> {
        Ok(())
    }

    fn apply(&self, world: &mut World);
}

impl<C: ModeCommand> From<C> for Command {
    fn from(command: C) -> Self {
        Self::Mode(Boxed(Arc::new(command)))
    }
}

impl Command {
    pub fn of_mode<C: ModeCommand>(&self) -> Option<&C> {
        match self {
            Self::Mode(command) => <dyn Any>::downcast_ref(&*command.0),
            _ => None,
        }
    }
}

impl<E: ModeEdit> From<E> for Build {
    fn from(edit: E) -> Self {
        Self::Mode(Boxed(Arc::new(edit)))
    }
}

impl Build {
    pub fn of_mode<E: ModeEdit>(&self) -> Option<&E> {
        match self {
            Self::Mode(edit) => <dyn Any>::downcast_ref(&*edit.0),
            _ => None,
        }
    }
}
