//! All that a library keeps, and saves.

pub mod collection;
pub mod goals;
pub mod ledger;
pub mod library;
pub mod nights;
pub mod staff;
pub mod standing;
pub mod van;
pub mod visitor;
