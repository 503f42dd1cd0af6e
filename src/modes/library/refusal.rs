//! Why the library will not do something.

use super::{
    content::{reading_lists::ON_OFFER, terms::MOST_BOOKS},
    state::staff::LOWEST_PRIORITY,
};
use crate::{plural::count, sim::Reason};

#[derive(Debug, thiserror::Error)]
pub enum Refusal {
    #[error("That can be done only in the Library")]
    LibraryOnly,
    #[error("Only a bookcase can be labelled")]
    NoBookcase,
    #[error("It has that label already")]
    LabelledAlready,
    #[error("The limit is {MOST_BOOKS} books")]
    TooManyBooks,
    #[error("A priority is from 1 to {LOWEST_PRIORITY}, or 0 for never")]
    NoSuchPriority,
    #[error("The bursar will lend again when the last loan is repaid")]
    OneLoan,
    #[error("The bursar lends only to a library that is in debt")]
    NotInDebt,
    #[error("The college has closed this library")]
    ClosedDown,
    #[error("In the Library, books come in crates and are carried by the staff")]
    NotByHand,
    #[error("Nothing can be changed while a thief is inside")]
    InMidRaid,
    #[error("There is no raid to skip")]
    NoRaid,
    #[error("The walls and windows of this library may not be touched")]
    WallsFixed,
    #[error("There is no land to be had round this library")]
    LandFixed,
    #[error("The doors of this library stay where they are")]
    DoorsFixed,
    #[error("The {0} is not yours to move")]
    NotYours(String),
    #[error("No event is waiting for an answer")]
    NothingToAnswer,
    #[error("The van is not here")]
    NoVan,
    #[error("The van takes one list at a time")]
    OneList,
    #[error("The van has {ON_OFFER} lists to choose from")]
    NoSuchList,
    #[error("Too few titles are on the shelves for that list")]
    TooFewTitles,
    #[error("You have that already")]
    HadAlready,
    #[error("That takes {}, and you have {spare} to spend", count(*.cost, "star"))]
    TooFewStars { cost: usize, spare: usize },
    #[error("That needs the favour “{0}”, under Goals")]
    NeedsFavour(String),
    #[error("No book has been stolen")]
    NothingStolen,
    #[error("That plan does not free everyone")]
    PlanFails,
}

impl From<Refusal> for Reason {
    fn from(refusal: Refusal) -> Self {
        Self::Other(refusal.to_string())
    }
}
