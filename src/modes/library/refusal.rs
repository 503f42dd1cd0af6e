//! Why the library will not do something.

use super::{staff::LOWEST_PRIORITY, terms::MOST_BOOKS};
use crate::sim::Reason;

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
    #[error("The college has closed this library")]
    ClosedDown,
    #[error("In the Library, books come in crates and are carried by the staff")]
    NotByHand,
}

impl From<Refusal> for Reason {
    fn from(refusal: Refusal) -> Self {
        Self::Other(refusal.to_string())
    }
}
