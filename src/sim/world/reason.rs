//! Why a command was refused, or an order waits or failed, in the words that the player reads.

use super::furniture::Facing;
use crate::{grid::Tile, limits};

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Reason {
    #[error("No way to the {0}")]
    NoWayToItem(String),
    #[error("No way to {0}")]
    NoWayToCharacter(String),
    #[error("No way to {0}")]
    NoWayToTile(Tile),

    #[error("{holder} has the {item}")]
    Taken { item: String, holder: String },
    #[error("{who} is not carrying the {item}")]
    NotCarrying { who: String, item: String },
    #[error("{0}'s hands are full")]
    HandsFull(String),
    #[error("The {0} is not here")]
    ItemAbsent(String),
    #[error("{0} is not here")]
    CharacterAbsent(String),
    #[error("{0} has no such order to cancel")]
    NoSuchOrder(String),
    #[error("There is no furniture to use there")]
    NothingToUse,
    #[error("Nothing was taken to serve")]
    NothingToServe,
    #[error("There is nothing to do with the {0}")]
    NoUse(String),
    #[error("{who} is using the {piece}")]
    InUse { who: String, piece: String },
    #[error("The only way to take the {0} is to step onto that tile")]
    StepOnto(String),
    #[error("There is no locked door there")]
    NoDoor,
    #[error("That door needs a {0} key")]
    NeedsKey(String),
    #[error("There is no bookcase on wheels there")]
    NoWheels,
    #[error("There is no room to push the bookcase {0}")]
    WillNotRoll(Facing),
    #[error("{0} is free already")]
    Free(String),
    #[error("{0} must be freed first")]
    Captive(String),
    #[error("{0} is too miserable to take orders, except to eat, drink, rest or play")]
    Refuses(String),
    #[error("Nobody is free: everyone has an order already")]
    NobodyFree,
    #[error("No book is lying about")]
    NothingToTidy,
    #[error("Nobody who is free can get a loose book to a bookcase")]
    NoWayToTidy,

    #[error("That is off the map")]
    OffTheMap,
    #[error("A wall is in the way")]
    WallInTheWay,
    #[error("Nothing can be built on the stairs")]
    OnTheStairs,
    #[error("The {0} is in the way")]
    InTheWay(String),
    #[error("{0} is standing there")]
    StandingThere(String),
    #[error("{0} is walking through there")]
    WalkingThere(String),
    #[error("Nothing can be put on the {0}")]
    NoSurface(String),
    #[error("There is no furniture to remove there")]
    NothingToRemove,
    #[error("The floor there is like that already")]
    AlreadyLaid,
    #[error("Walls are part of the house")]
    WallStays,
    #[error("The outside walls hold the roof up")]
    OutsideWall,
    #[error("There is no wall there")]
    NoWall,
    #[error("There is a wall there already")]
    WalledAlready,
    #[error("There is no furniture there")]
    NoFurniture,
    #[error("That is where it stands already")]
    NotMoved,
    #[error("The {0} cannot stand sideways")]
    WillNotTurn(String),
    #[error("There is no room for a maze there. It needs at least 3 by 3 tiles of floor")]
    NoRoomForMaze,
    #[error("A maze needs solid pieces of one tile, which rules out the {0}")]
    NoMazeWall(String),
    #[error("That is too much at once. The limit is {} tiles", limits::EDITED_TILES)]
    TooManyTiles,
    #[error("The limit is {} patches of flooring. Cover some with a large one", limits::FLOORINGS)]
    TooManyFloorings,
    #[error("There are no stairs there")]
    NoStairs,
    #[error("Stairs need bare floor at both ends, and on the floor above: {0}")]
    NoLanding(String),
    #[error("The house cannot grow so far: {0}")]
    TooMuchHouse(String),
    #[error("A window needs a straight stretch of outside wall")]
    NoPlaceForWindow,
    #[error("There is a window there already")]
    GlazedAlready,
    #[error("There is no window there")]
    NoWindow,
    #[error("No wall there has a face to paper")]
    NothingToPaper,
    #[error("The wall there is like that already")]
    AlreadyPapered,
    #[error("Only seats, beds, rugs, lamps, curtains and kitchen units can be given a colour")]
    NothingToDye,
    #[error("It is that colour already")]
    AlreadyDyed,
    #[error(
        "The limit is {} pieces a blueprint, or bookcases alone on 128 x 128 tiles",
        limits::BLUEPRINT_PIECES
    )]
    TooLargeABlueprint,
    #[error("That costs {cost}, and you have {funds}")]
    TooDear { cost: String, funds: i64 },
    #[error("The name {0} is taken")]
    NameTaken(String),
    #[error("\"Anyone\" is kept for orders to nobody in particular")]
    NameReserved,
    #[error("Locked until this goal is reached: {0}")]
    Locked(String),
    #[error("The limit is {} characters", limits::CHARACTERS)]
    TooManyCharacters,
    #[error("The limit is {} items", limits::ITEMS)]
    TooManyItems,
    #[error("The limit is {} pieces of furniture, bookcases aside", limits::FURNITURE)]
    TooMuchFurniture,
    #[error("Nothing to undo")]
    NothingToUndo,
    #[error("Nothing to redo")]
    NothingToRedo,

    #[error("There is no bookcase to lift there")]
    NoBookcase,

    #[error("That will not do: {0}")]
    Unsuitable(String),
    /// In a mode's own words, or read from a save.
    #[error("{0}")]
    Other(String),
}

pub fn unless(holds: bool, refusal: impl Into<Reason>) -> Result<(), Reason> {
    holds.then_some(()).ok_or_else(|| refusal.into())
}
