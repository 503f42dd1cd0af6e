//! Everything that can be asked of the simulation. Each command prints as its order line.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::{Character, Facing, Item, Marker, Medals, Piece, Surface};
use crate::grid::{Moves, Tile};

/// Commands name people and things, because a line may speak of one that an earlier line adds.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Command {
    Order {
        who: String,
        order: Order,
    },
    /// The nearest idle resident by route takes it.
    Anyone(Order),
    /// The idle residents carry loose books to the bookcases.
    Tidy,
    /// One entry of the queue, counted from 1, or all of it.
    Cancel {
        who: String,
        entry: Option<usize>,
    },
    /// A `joined` edit is undone together with the one before it.
    Build {
        build: Build,
        joined: bool,
    },
    /// Moves someone at once, as an edit does, but leaves nothing to undo.
    Warp {
        who: String,
        to: Tile,
    },
    Undo,
    Redo,
    SetMoves(Moves),
    SetFreeWill(bool),
    SetSandbox(bool),
    /// How many are to be inside, in Rush Hour.
    SetStudents(usize),
    /// This and the two that follow are for the editor, and are not undone.
    SetBudget(usize),
    Rename(String),
    /// They last until the puzzle is next changed.
    SetMedals(Option<Medals>),
}

/// Stands for a name in an order to nobody in particular.
pub const ANYONE: &str = "anyone";

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Order {
    Go(Tile),
    /// By the way of least time, not of fewest steps.
    Hurry(Tile),
    PickUp(String),
    Drop(String),
    Give {
        item: String,
        to: String,
    },
    Fetch {
        item: String,
        to: Tile,
    },
    /// The furniture on the tile: sit on it, sleep in it, play it, or take what it supplies.
    Use(Tile),
    /// Takes to the tile whatever an earlier `Use` in the queue is given, which has no name yet.
    Serve(Tile),
    ServeTo(String),
    /// Eat, drink, read or play with an item, after picking it up if need be.
    Enjoy(String),
    /// The door on the tile, with a key that is being carried.
    Unlock(Tile),
    /// The bookcase on wheels on the tile.
    Push(Tile, Facing),
    Free(String),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Build {
    Place(Piece),
    Remove(Tile),
    Surface(Surface, Tile),
    AddItem(Item, Tile),
    MoveItem(String, Tile),
    RemoveItem(String),
    AddCharacter(Character, Tile),
    MoveCharacter(String, Tile),
    RemoveCharacter(String),
    /// This and `Mark` are for the editor, where `Remove` takes either away.
    Wall(Tile),
    Mark(Marker, Tile),
}

impl From<Build> for Command {
    fn from(build: Build) -> Self {
        Self::Build { build, joined: false }
    }
}

/// A name as an order line holds it.
struct Quoted<'a>(&'a str);

impl fmt::Display for Quoted<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        // A name that is refused for its control characters is still noted as a line.
        let plain = self.0.replace(char::is_control, " ");
        f.write_str(&shlex::try_quote(&plain).unwrap_or_default())
    }
}

impl fmt::Display for Command {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let switch = |on: &bool| if *on { "on" } else { "off" };
        match self {
            Self::Order { who, order } => write!(f, "{} {order}", Quoted(who)),
            Self::Anyone(order) => write!(f, "{ANYONE} {order}"),
            Self::Tidy => f.write_str("tidy"),
            Self::Cancel { who, entry: None } => write!(f, "cancel {}", Quoted(who)),
            Self::Cancel { who, entry: Some(entry) } => write!(f, "cancel {} {entry}", Quoted(who)),
            Self::Build { build, joined: false } => write!(f, "{build}"),
            Self::Build { build, joined: true } => write!(f, "and {build}"),
            Self::Warp { who, to } => write!(f, "warp {} {to}", Quoted(who)),
            Self::Undo => f.write_str("undo"),
            Self::Redo => f.write_str("redo"),
            Self::SetMoves(moves) => write!(f, "moves {moves}"),
            Self::SetFreeWill(on) => write!(f, "free-will {}", switch(on)),
            Self::SetSandbox(on) => write!(f, "sandbox {}", switch(on)),
            Self::SetStudents(count) => write!(f, "students {count}"),
            Self::SetBudget(budget) => write!(f, "budget {budget}"),
            Self::Rename(name) => write!(f, "rename {}", Quoted(name)),
            Self::SetMedals(None) => f.write_str("medals none"),
            Self::SetMedals(Some(Medals { gold, silver, bronze })) => {
                write!(f, "medals {gold} {silver} {bronze}")
            }
        }
    }
}

impl fmt::Display for Order {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Go(tile) => write!(f, "go {tile}"),
            Self::Hurry(tile) => write!(f, "hurry {tile}"),
            Self::PickUp(item) => write!(f, "pick-up {}", Quoted(item)),
            Self::Drop(item) => write!(f, "drop {}", Quoted(item)),
            Self::Give { item, to } => write!(f, "give {} {}", Quoted(item), Quoted(to)),
            Self::Fetch { item, to } => write!(f, "fetch {} {to}", Quoted(item)),
            Self::Use(tile) => write!(f, "use {tile}"),
            Self::Serve(tile) => write!(f, "serve {tile}"),
            Self::ServeTo(who) => write!(f, "serve-to {}", Quoted(who)),
            Self::Unlock(tile) => write!(f, "unlock {tile}"),
            Self::Push(tile, way) => write!(f, "push {tile} {way}"),
            Self::Free(who) => write!(f, "free {}", Quoted(who)),
            Self::Enjoy(item) => write!(f, "enjoy {}", Quoted(item)),
        }
    }
}

impl fmt::Display for Build {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Place(Piece { kind, at, facing: Facing::South }) => {
                write!(f, "place {kind} {at}")
            }
            Self::Place(Piece { kind, at, facing }) => write!(f, "place {kind} {at} {facing}"),
            Self::Remove(tile) => write!(f, "remove {tile}"),
            Self::Wall(tile) => write!(f, "wall {tile}"),
            Self::Mark(marker, tile) => write!(f, "mark {marker} {tile}"),
            Self::Surface(surface, tile) => write!(f, "lay {surface} {tile}"),
            Self::AddItem(Item { name, design }, tile) => {
                write!(f, "add-item {} {} {tile}", Quoted(name), design.kind)?;
                design.colour().map_or(Ok(()), |colour| write!(f, " {colour}"))
            }
            Self::MoveItem(name, tile) => write!(f, "move-item {} {tile}", Quoted(name)),
            Self::RemoveItem(name) => write!(f, "remove-item {}", Quoted(name)),
            Self::AddCharacter(Character { name, look }, tile) => {
                write!(f, "add-character {} {tile} {look}", Quoted(name))
            }
            Self::MoveCharacter(name, tile) => write!(f, "move-character {} {tile}", Quoted(name)),
            Self::RemoveCharacter(name) => write!(f, "remove-character {}", Quoted(name)),
        }
    }
}
